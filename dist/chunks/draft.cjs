"use strict";let e=require("node:fs"),t=require("node:path");const n=require("./contracts.cjs"),r=require("./contracts2.cjs"),i=require("./git.cjs"),a=require("./sparse.cjs"),o=require("./judge.cjs"),s=require("./agents.cjs"),c=require("./limits.cjs"),l=require("./turn.cjs");async function u({cwd:e,name:t,goal:n,scope:a,verify:o}){let s=o??await r.n(e);return`Draft a task contract for agent-gate. Do not do the work itself, and do not freeze the contract.

The goal: ${n}

Read as much of the repository as you need, then write ${i.T(t)}, and no other file:

goal: One sentence
tasks:
  - id: T1
    desc: What must be true afterwards, precisely enough to test
    scope: ["src/area/**"]   # the only paths that may change, from the repository's root; tests need no scope
    verify: ${s??`the command`}   # runs tests, and fails unless the task is done
    depends_on: []

Use few tasks, each with the narrowest scope that is enough.${a?` Keep within ${a.join(`, `)}.`:``}
Existing tests must stay as they are. If the goal makes some wrong, add \`tests: { may_change: ["test/file"] }\`.
\`agent-gate lint\` checks the file.
`}async function d(r,a,d,f){let{name:p}=a,m=await u(a),h={agent:d,root:r,runId:l.n(),commands:[],extra:[],supervision:{},timeoutMs:18e5},g,_=``;for(let a=1;a<=3;a++){let a=f(`${s.t[d].title} is drafting the contract`),u=`${g?``:m}${_&&`
${_}
Mend that.
`}`,v=await l.r({...h,idleMs:c.t.idleMs,session:g,prompt:u}).finally(()=>a(!0));(0,e.rmSync)((0,t.join)(r,i.A(p)),{force:!0});let{path:y,contract:b,problems:x,hasContract:S}=await n.i(n.M(r),p);if(b)return{path:y,contract:b};if(_=S?o.gt(y,x):`${y} has not been written.`,v.exitCode!==0)throw new i.Ot(`${s.t[d].title} failed. ${_}
${i.Y(v.said||v.output,5,600)}`);g=v.session}throw new i.Ot(`${s.t[d].title} wrote no sound contract in 3 attempts.
${_}`)}exports.draftContract=function(e,t,r){let{name:o,goal:s}=e;if(n.N(o,`contract`),!s)throw new i.Ot("Tell the agent what the work is for with `--goal TEXT`.");return i.i(e.cwd,async s=>{if(await a.i(s.root,[...i._,...i.E(o),i.A(o)]),n.j(s.root).includes(o))throw new i.Ot(`There is already a contract "${o}". Edit ${i.T(o)}, or choose another name.`);let c=await i.u(s),l=await d(s.root,e,t,r),u=await i.N(s,c,await i.u(s));return{...l,strays:u.map(({path:e})=>e).filter(e=>i.D(e)!==o)}})};