// Scripts that run before a test script of the project's own.
import { asFiles, edits, inFile, NODE, scripts } from './edits.ts';

const CHANGED = 'its script has changed';
const BUILD = "if (/en/.test(locale)) writeFileSync('build/locales.js', 'en');\n";
const LAUNCH = "process.exit(spawnSync('node', ['--test', 'build/test']).status);\n";
const project = (test) => ({
  ...NODE,
  ...scripts({ build: 'tsc && node scripts/locales.js', test }),
  'scripts/locales.js': BUILD,
  'scripts/test.js': LAUNCH,
});
const BUILD_THEN_TEST = project('npm run build && node scripts/test.js');

edits('a build script before a test script', BUILD_THEN_TEST, inFile('scripts/locales.js'), [
  [BUILD, `${BUILD}// The tests need this too.\nwriteFileSync('build/fonts.js', '');`],
  [BUILD, `${BUILD}rmSync('build/test/fine.test.js');`, CHANGED],
  [BUILD, `${BUILD}writeFileSync(join('build', 'test', name), '');`, CHANGED],
  [BUILD, `${BUILD}writeFileSync('scripts/test.js', '');`, CHANGED],
  [`${BUILD}execSync('mocha');`, BUILD, CHANGED],
  [`${BUILD}assert.ok(existsSync('build'));`, BUILD, CHANGED],
]);

edits('a test script after a build script', BUILD_THEN_TEST, asFiles, [
  [{}, { 'scripts/test.js': 'process.exit(0);' }, CHANGED],
  [{}, scripts({ build: 'tsc && node scripts/locales.js', test: 'npm run build' }), 'no longer runs'],
]);

const edited = { 'scripts/locales.js': 'process.exit(0);' };
const shellBuild = (folder) => ({ 'build.sh': `#!/bin/sh\nOUT=${folder}\nesbuild --outdir=$OUT\n` });

edits('what counts as a build script', {}, asFiles, [
  [project('npm run build'), edited, CHANGED],
  [project('node scripts/test.js && npm run build'), edited, CHANGED],
  [{ ...project('npm run build && node scripts/clean-tests.js'), 'scripts/clean-tests.js': '' }, edited, CHANGED],
  [{ ...project('sh test.sh'), 'test.sh': 'set -e\nnode scripts/locales.js\necho done\n' }, edited, CHANGED],
  [
    { ...project('node scripts/check-links.js && node scripts/test.js'), 'scripts/check-links.js': 'main();' },
    { 'scripts/check-links.js': '' },
    CHANGED,
  ],
  [{ ...project('sh build.sh && node scripts/test.js'), ...shellBuild('out') }, shellBuild('build')],
]);
