import type { Detection } from '../../execution/detect.ts';

const PHPUNIT_SETTINGS = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
/** A key `test` inside `scripts`. */
const TEST_SCRIPT = /"scripts"\s*:\s*\{(?:[^"}]|"(?:[^"\\]|\\.)*")*?"test"\s*:/;

/** The runner itself comes before `composer test`, which often lints as well, and which Composer ends after 300 seconds. */
export const COMPOSER_DETECTION: Detection = {
  rank: 80,
  manifests: ['composer.json'],
  testCommand(project) {
    const manifest = project.read('composer.json');
    if (manifest.includes('"pestphp/pest"')) return 'vendor/bin/pest';
    const hasPhpunit = manifest.includes('"phpunit/phpunit"');
    if (hasPhpunit && PHPUNIT_SETTINGS.some((file) => project.has(file))) return 'vendor/bin/phpunit';
    if (TEST_SCRIPT.test(manifest)) return 'composer test';
    return hasPhpunit && project.has('tests') ? 'vendor/bin/phpunit tests' : undefined;
  },
};
