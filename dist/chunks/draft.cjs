"use strict";let e=require("node:fs"),t=require("node:path");const n=require("./version.cjs"),r=require("./contracts.cjs"),i=require("./project.cjs"),a=require("./diff.cjs"),o=require("./repository.cjs"),s=require("./snapshots.cjs"),c=require("./cleanup.cjs"),l=require("./layout.cjs"),u=require("./problem.cjs"),d=require("./agents.cjs"),f=require("./limits.cjs"),p=require("./turn.cjs");async function m({cwd:e,name:t,goal:n,scope:i,verify:a}){let o=a??await r.n(e);return`Draft a task contract for agent-gate. Do not do the work itself, and do not freeze the contract.

The goal: ${n}

Read as much of the repository as you need, then write ${l.d(t)}, and no other file:

goal: One sentence
tasks:
  - id: T1
    desc: What must be true afterwards, precisely enough to test
    scope: ["src/area/**"]   # the only paths that may change, from the repository's root; tests need no scope
    verify: ${o??`the command`}   # runs tests, and fails unless the task is done
    depends_on: []

Use few tasks, each with the narrowest scope that is enough.${i?` Keep within ${i.join(`, `)}.`:``}
Existing tests must stay as they are. If the goal makes some wrong, add \`tests: { may_change: ["test/file"] }\`.
\`agent-gate lint\` checks the file.
`}async function h(r,a,o,s){let{name:h}=a,g=await m(a),_={agent:o,root:r,runId:p.n(),commands:[],extra:[],supervision:{},timeoutMs:18e5},v,y=``;for(let a=1;a<=3;a++){let a=s(`${d.t[o].title} is drafting the contract`),m=`${v?``:g}${y&&`
${y}
Mend that.
`}`,b=await p.r({..._,idleMs:f.t.idleMs,session:v,prompt:m}).finally(()=>a(!0));(0,e.rmSync)((0,t.join)(r,l.h(h)),{force:!0});let{path:x,contract:S,problems:C,hasContract:w}=await n.r(i.n(r),h);if(S)return{path:x,contract:S};if(y=w?u.t(x,C):`${x} has not been written.`,b.exitCode!==0)throw new c.C(`${d.t[o].title} failed. ${y}
${c.p(b.said||b.output,5,600)}`);v=b.session}throw new c.C(`${d.t[o].title} wrote no sound contract in 3 attempts.
${y}`)}exports.draftContract=function(e,t,n){let{name:r,goal:u}=e;if(i.a(r,`contract`),!u)throw new c.C("Tell the agent what the work is for with `--goal TEXT`.");return o.n(e.cwd,async o=>{if(i.t(o.root).includes(r))throw new c.C(`There is already a contract "${r}". Edit ${l.d(r)}, or choose another name.`);let u=await s.i(o),d=await h(o.root,e,t,n),f=await a.n(o,u,await s.i(o));return{...d,strays:f.map(({path:e})=>e).filter(e=>l.p(e)!==r)}})};