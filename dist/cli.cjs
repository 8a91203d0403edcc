#!/usr/bin/env node
"use strict";const e=require("./chunks/engine.cjs"),t=process.argv.slice(2);(t[0]===`hook`||t.includes(`--static`))&&e.a(),async function(){await e.n(t)||await Promise.resolve().then(()=>require("./chunks/program2.cjs"))}().catch(e=>{process.stderr.write(`agent-gate is not installed whole, so it cannot judge. Install it again.
${e.message}
`),process.exitCode=2});