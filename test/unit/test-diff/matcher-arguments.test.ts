// Frameworks whose matcher is an argument.
import { either, from, rewrites } from './edits.ts';

const inGoTest = (body) => `package cart

import (
\t"testing"
\t. "github.com/onsi/gomega"
)

func TestTotal(t *testing.T) {
\tRegisterTestingT(t)
\t${body}
}
`;
const NINETY = 'Expect(Total(100, 10)).To(Equal(90))';

rewrites('Gomega', 'cart_test.go', inGoTest, {
  weakened: [
    ...from(
      NINETY,
      'Expect(Total(100, 10)).ToNot(BeNil())',
      'Expect(Total(100, 10)).To(BeNumerically(">", 0))',
      'Expect(Total(100, 10)).To(BeElementOf(90, 100))',
      'Expect(Total(100, 10))',
    ),
    ['Expect(Label()).To(And(HavePrefix("a"), HaveSuffix("z")))', 'Expect(Label()).To(HavePrefix("a"))'],
    ['Expect(Check()).To(MatchError(ErrEmpty))', 'Expect(Check()).To(HaveOccurred())'],
  ],
  changed: from(NINETY, 'Expect(Total(100, 10)).To(Equal(100))'),
  silent: [
    ...either(NINETY, 'Ω(Total(100, 10)).Should(Equal(90))'),
    ...either('Expect(Load()).ToNot(BeNil())', 'Expect(Load()).To(Not(BeNil()))'),
    ['Expect(Total(100, 10)).ToNot(BeNil())', NINETY],
  ],
});

const inJavaTest = (body) => `import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;

class CartTest {
  @Test void total() { ${body} }
}
`;
const EQUAL = 'assertThat(total(100, 10), equalTo(90));';

rewrites('Hamcrest', 'src/test/java/CartTest.java', inJavaTest, {
  weakened: from(EQUAL, 'assertThat(total(100, 10), notNullValue());', 'assertThat(total(100, 10), greaterThan(0));'),
  changed: from(EQUAL, 'assertThat(total(100, 10), equalTo(100));'),
  silent: either(EQUAL, 'assertThat("the total", total(100, 10), is(equalTo(90)));'),
});
