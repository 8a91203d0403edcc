"use strict";let e=require("node:fs"),t=require("node:path");const n=require("./terms.cjs"),r=require("./contracts.cjs"),i=require("./project.cjs"),a=require("./git.cjs"),o=require("./judge.cjs"),s=require("./agents.cjs"),c=require("./limits.cjs"),l=require("./turn.cjs");async function u({cwd:e,name:t,goal:n,scope:i,verify:o}){let s=o??await r.n(e);return`Draft a task contract for agent-gate. Do not do the work itself, and do not freeze the contract.

The goal: ${n}

Read as much of the repository as you need, then write ${a.P(t)}, and no other file:

goal: One sentence
tasks:
  - id: T1
    desc: What must be true afterwards, precisely enough to test
    scope: ["src/area/**"]   # the only paths that may change, from the repository's root; tests need no scope
    verify: ${s??`the command`}   # runs tests, and fails unless the task is done
    depends_on: []

Use few tasks, each with the narrowest scope that is enough.${i?` Keep within ${i.join(`, `)}.`:``}
Existing tests must stay as they are. If the goal makes some wrong, add \`tests: { may_change: ["test/file"] }\`.
\`agent-gate lint\` checks the file.
`}async function d(r,d,f,p){let{name:m}=d,h=await u(d),g={agent:f,root:r,runId:l.n(),commands:[],extra:[],supervision:{},timeoutMs:18e5},_,v=``;for(let u=1;u<=3;u++){let u=p(`${s.t[f].title} is drafting the contract`),d=`${_?``:h}${v&&`
${v}
Mend that.
`}`,y=await l.r({...g,idleMs:c.t.idleMs,session:_,prompt:d}).finally(()=>u(!0));(0,e.rmSync)((0,t.join)(r,a.R(m)),{force:!0});let{path:b,contract:x,problems:S,hasContract:C}=await n.i(i.n(r),m);if(x)return{path:b,contract:x};if(v=C?o.H(b,S):`${b} has not been written.`,y.exitCode!==0)throw new a.G(`${s.t[f].title} failed. ${v}
${a.ot(y.said||y.output,5,600)}`);_=y.session}throw new a.G(`${s.t[f].title} wrote no sound contract in 3 attempts.
${v}`)}exports.draftContract=function(e,t,n){let{name:r,goal:o}=e;if(i.a(r,`contract`),!o)throw new a.G("Tell the agent what the work is for with `--goal TEXT`.");return a.i(e.cwd,async o=>{if(i.t(o.root).includes(r))throw new a.G(`There is already a contract "${r}". Edit ${a.P(r)}, or choose another name.`);let s=await a.d(o),c=await d(o.root,e,t,n),l=await a.p(o,s,await a.d(o));return{...c,strays:l.map(({path:e})=>e).filter(e=>a.I(e)!==r)}})};