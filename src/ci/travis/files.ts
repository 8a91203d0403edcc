export const TRAVIS_FILES = ['.travis.yml'];
