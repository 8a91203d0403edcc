// Octokit's plugins use this build of Bottleneck, which has no Redis client. The package has no types for it.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
