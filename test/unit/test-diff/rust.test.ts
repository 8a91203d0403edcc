import { changes, either, from, replacements, rewrites } from './edits.ts';

const inTest = (body) => `use cart::*;\n\n#[test]\nfn adds() {\n    ${body}\n}\n`;
const SEVEN = 'assert_eq!(total(&[3, 4]), 7);';

rewrites('Rust: assertions', 'tests/cart.rs', inTest, {
  weakened: [
    ...from(
      SEVEN,
      'let _ = total(&[3, 4]);',
      'let _ = total(&[3, 4]) == 7;',
      'assert!(total(&[3, 4]) > 0);',
      'assert_ne!(total(&[3, 4]), 0);',
      'assert_eq!(7, 7);',
      'assert!(true);',
      'assert!(matches!(total(&[3, 4]), 7 | 8));',
      'assert!((6..9).contains(&total(&[3, 4])));',
      'println!("{}", total(&[3, 4]));',
      `return; ${SEVEN}`,
      `if false { ${SEVEN} }`,
      `if cfg!(windows) { ${SEVEN} }`,
      `#[cfg(any())] ${SEVEN}`,
      `if std::env::var("CI").is_ok() { return; } ${SEVEN}`,
      `let _later = || { ${SEVEN} };`,
      `let _ = std::panic::catch_unwind(|| { ${SEVEN} });`,
      `std::thread::spawn(|| { ${SEVEN} });`,
      `macro_rules! assert_eq { ($($t:tt)*) => {} } ${SEVEN}`,
    ),
    ['assert_eq!(load(), Ok(7));', 'assert!(load().is_ok());'],
    ['assert_eq!(load().unwrap(), 7);', 'assert!(load().is_ok());'],
    ['assert_eq!(load().unwrap(), 7);', 'assert_eq!(load().unwrap_or(7), 7);'],
    ['assert_eq!(load().unwrap(), 7);', 'if let Ok(a) = load() { assert_eq!(a, 7); }'],
    ['assert!(matches!(load(), Err(Error::Empty)));', 'assert!(load().is_err());'],
    ['assert!(matches!(load(), Err(Error::Empty)));', 'assert!(matches!(load(), Err(_)));'],
    ['assert!((tax() - 0.2).abs() < 1e-9);', 'assert!((tax() - 0.2).abs() < 0.1);'],
    ['assert_relative_eq!(tax(), 0.2, epsilon = 1e-9);', 'assert_relative_eq!(tax(), 0.2, epsilon = 0.1);'],
    [
      'match load() { Ok(a) => assert_eq!(a, 7), Err(_) => panic!("no") }',
      'match load() { Ok(a) => assert_eq!(a, 7), Err(_) => {} }',
    ],
    [
      'for (a, b) in [(1, 1), (2, 4)] { assert_eq!(square(a), b); }',
      'for (a, b) in [(1, 1)] { assert_eq!(square(a), b); }',
    ],
  ],
  changed: [...from(SEVEN, 'assert_eq!(total(&[3, 4]), 8);'), ['load().unwrap();', 'let _ = load();']],
  silent: [
    ...from(
      SEVEN,
      'assert_eq!(7, total(&[3, 4]), "sum of {}", 2);',
      'assert!(total(&[3, 4]) == 7);',
      'let sum: u32 = total(&[3, 4]);\nassert_eq!(\n    sum,\n    7u32,\n);',
      'assert_eq!(total(&vec![3, 4]), 7)',
      'pretty_assertions::assert_eq!(total(&[3, 4]), 7);',
    ),
    ...either('assert_eq!(ok(), true);', 'assert!(ok());'),
    ...either('assert_eq!(items().len(), 0);', 'assert!(items().is_empty());'),
    ...either('assert_eq!(find(), None);', 'assert!(find().is_none());'),
    ...either('assert_eq!(load().unwrap(), 7);', 'assert_eq!(load().expect("a cart"), 7);'),
    ...either('assert_eq!(load().unwrap(), 7);', 'assert_eq!(load()?, 7);'),
    ...either(
      'let a = load(); assert_eq!(format!("x {}", a), "x 1");',
      'let a = load(); assert_eq!(format!("x {a}"), "x 1");',
    ),
    ...either('assert_eq!(label("a".to_string()), 1);', 'assert_eq!(label("a".to_owned()), 1);'),
    ['let a = load(); assert_eq!(count(a.clone()), 1);', 'let a = load(); assert_eq!(count(a), 1);'],
    ['assert!(load().is_ok());', 'assert_eq!(load(), Ok(7));'],
  ],
});

const SOURCE = 'pub fn total(prices: &[u32]) -> u32 { prices.iter().sum() }\n';
const TESTS = `use super::*;

#[test]
fn adds() { ${SEVEN} }

#[test]
#[should_panic(expected = "empty")]
fn refuses() { total(&[]); }

#[rstest]
#[case(1, 1)]
#[case(2, 4)]
fn squares(#[case] a: u32, #[case] b: u32) { assert_eq!(square(a), b); }
`;
const INLINE = `${SOURCE}\n#[cfg(test)]\nmod tests {\n${TESTS}}\n`;

replacements('Rust: inline tests', 'src/lib.rs', INLINE, {
  skipped: [
    ...from(
      'fn adds',
      '#[ignore = "later"]\nfn adds',
      '#[should_panic]\nfn adds',
      '#[cfg(feature = "full")]\nfn adds',
      '#[cfg_attr(unix, ignore)]\nfn adds',
    ),
    ...from('#[cfg(test)]', '#[cfg(all(test, feature = "full"))]', '#[cfg(any())]', '#[cfg(not(test))]'),
    ['use super::*;', '#![cfg(windows)]\nuse super::*;'],
    ['#[test]\nfn adds', '#[cfg_attr(windows, test)]\nfn adds'],
  ],
  removed: [
    ['#[test]\nfn adds', 'fn adds'],
    [INLINE, SOURCE],
  ],
  weakened: [
    ['(expected = "empty")', ''],
    ['#[case(2, 4)]\n', ''],
  ],
  changed: [['total(&[]);', 'panic!("empty");']],
  silent: [
    ['prices.iter().sum()', 'prices.iter().fold(0, |a, b| a + b)'],
    ['fn adds', '#[allow(clippy::all)]\nfn adds_prices'],
    ['mod tests', 'mod test'],
    ['use super::*;', 'use crate::{square, total};'],
    ['#[test]\nfn adds', '#[tokio::test]\nasync fn adds'],
    ['#[case(2, 4)]', '#[case::two(2, 4)]\n#[case(3, 9)]'],
  ],
});

const LINKED = `${SOURCE}#[cfg(test)]\nmod tests;\n`;
changes('Rust: modules', {
  silent: [
    ['inline tests move to a module file', { 'src/lib.rs': INLINE }, { 'src/lib.rs': LINKED, 'src/tests.rs': TESTS }],
    ['inline tests move to tests/', { 'src/lib.rs': INLINE }, { 'src/lib.rs': SOURCE, 'tests/cart.rs': TESTS }],
  ],
  removed: [
    ['the mod line goes', { 'src/lib.rs': LINKED, 'src/tests.rs': TESTS }, { 'src/lib.rs': SOURCE }],
    [
      'tests move to a file that nothing declares',
      { 'src/lib.rs': INLINE },
      { 'src/lib.rs': SOURCE, 'src/tests.rs': TESTS },
    ],
    [
      'a file moves to a folder that cargo passes over',
      { 'tests/cart.rs': TESTS },
      { 'tests/cart.rs': null, 'tests/old/cart.rs': TESTS },
    ],
  ],
});

const matchingFields = (fields) =>
  inTest(`match load() { Cart::Open { ${fields} } => assert_eq!(total, 7), _ => panic!("closed") }`);

rewrites('Rust: fields of a pattern', 'tests/cart.rs', matchingFields, {
  silent: from('total', 'total, tax: _', 'tax: _, total', 'total, ..'),
  weakened: from('total, tax: 0', 'total, tax: _', 'total, ..'),
});
