process.on('exit', () => require('node:fs').writeSync(2, `\npeak-memory ${process.resourceUsage().maxRSS}\n`));
