import type { Detection, ProjectFolder } from '../../execution/detect.ts';

export const GEMFILES = ['Gemfile', 'gems.rb'];
const RSPEC_GEM = /\brspec\b/;
const RAKE_TEST_TASK = /\bTestTask\b|\btask\W+test\b/;

/** A project may have RSpec only as a dependency of a dependency, so it needs specs as well. */
function usesRspec(project: ProjectFolder): boolean {
  const gemspecs = project.namesIn('.').filter((name) => name.endsWith('.gemspec'));
  const namesGem = [...GEMFILES, 'Gemfile.lock', ...gemspecs].some((file) => RSPEC_GEM.test(project.read(file)));
  return project.has('.rspec') || (namesGem && project.has('spec'));
}

export const BUNDLER_DETECTION: Detection = {
  rank: 70,
  manifests: GEMFILES,
  testCommand(project) {
    if (!GEMFILES.some((file) => project.has(file))) return undefined;
    if (usesRspec(project)) return 'bundle exec rspec';
    if (project.has('bin/rails') && project.has('test')) return 'bin/rails test';
    return RAKE_TEST_TASK.test(project.read('Rakefile')) ? 'bundle exec rake test' : undefined;
  },
};
