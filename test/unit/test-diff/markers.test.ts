// A marker of one language means nothing in another.
import { rewrites } from './edits.ts';

const MARKED = 'request.applymarker(pytest.mark.xfail)';

rewrites('in Python', 'test_cart.py', (body) => `import pytest\n\ndef test_total(request):\n    ${body}\n`, {
  skipped: [['assert total(1) == 1', `${MARKED}\n    assert total(1) == 1`]],
});

rewrites('in JavaScript', 'cart.test.js', (body) => `test('total', () => { ${body} });\n`, {
  changed: [['expect(total(1)).toBe(1);', `${MARKED}; expect(total(1)).toBe(1);`]],
});
