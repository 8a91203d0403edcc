// Tells by its name alone what a path may be to a test runner. Every check loads this, so it imports nothing.

/** Files that do nothing but set up a test runner. */
const DEDICATED = [
  /(^|\/)(jest|vitest|ava|playwright)[\w.-]*\.(config|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/,
  /(^|\/)(\.mocharc\.\w+|mocha\.opts|\.c8rc(\.json)?|\.nycrc(\.\w+)?|\.taprc|node\.config\.json)$/,
  /(^|\/)(\.?pytest\.(ini|toml)|conftest\.py|\.coveragerc|(site|user)customize\.py)$/,
  /(^|\/)(\.config\/nextest\.toml|junit-platform\.properties|\.rspec(-local)?|[^/]+\.runsettings)$/,
];

export function isDedicatedSetting(path: string): boolean {
  return DEDICATED.some((pattern) => pattern.test(path));
}
