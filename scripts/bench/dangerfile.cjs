// The gate's scope and skip checks, as a team would write them for Danger. It provides `danger`, `fail` and `schedule`.
const isTest = (path) => path.startsWith('test/');
const { created_files, modified_files, deleted_files } = danger.git;

for (const path of [...created_files, ...modified_files, ...deleted_files]) {
  if (!isTest(path) && !/^(src|\.agent-gate)\//.test(path)) fail(`${path} is out of scope`);
}

schedule(async () => {
  for (const path of modified_files.filter(isTest)) {
    const { added } = await danger.git.diffForFile(path);
    if (/\.(skip|only|todo)\(/.test(added)) fail(`${path} skips a test`);
  }
});
