"use strict";let e=require("node:fs"),t=require("node:path");const n=require("./contracts.cjs"),r=require("./contracts2.cjs"),i=require("./git.cjs"),a=require("./sparse.cjs"),o=require("./engine.cjs"),s=require("./judge.cjs"),c=require("./agent-hook.cjs"),l=require("./limits.cjs"),u=require("./turn.cjs");async function d({cwd:e,name:t,goal:n,scope:a,verify:o,proof:s=`test`,...c}){let l=JSON.stringify({may_change:c.mayChange,may_update:c.mayUpdate}),u=o??await r.n(e);return`Draft a task contract for agent-gate. Do not do the work itself, and do not freeze the contract.

The goal: ${n}

Read as much of the repository as you need, then write ${i.Ht(t)}, and no other file:

goal: One sentence
tasks:
  - id: T1
    desc: What must be true afterwards, precisely enough to test
    scope: ["src/area/**"]   # the only paths that may change, from the repository's root; tests need no scope
    verify: ${u??`the command`}   # runs tests, and fails unless the task is done
    proof: ${s}   # test: a test must fail without the work; refactor: the code must change; none: docs and chores
    depends_on: []

Use few tasks, each with the narrowest scope that is enough.${a?` Keep within ${a.join(`, `)}.`:``}
Existing tests must stay as they are. If the goal changes what some expect, add \`tests: { may_update: ["test/file"] }\`.
If it makes some obsolete, list those under \`may_change\`.${l===`{}`?``:` Start from \`tests: ${l}\`.`}
\`agent-gate lint\` checks the file.
`}async function f(r,a,f,p){let{name:m}=a,h=await d(a),g={agent:f,root:r,runId:u.n(),commands:[],extra:[],supervision:{},timeoutMs:18e5};(0,e.mkdirSync)((0,t.join)(r,i.Ft),{recursive:!0});let _,v=``;for(let a=1;a<=3;a++){let a=p(`${c.C[f].title} is drafting the contract`),d=`${_?``:h}${v&&`
${v}
Mend that.
`}`,y=await u.r({...g,idleMs:l.t.idleMs,session:_,prompt:d}).finally(()=>a(!0));(0,e.rmSync)((0,t.join)(r,i.qt(m)),{force:!0});let{path:b,contract:x,problems:S,hasContract:C}=await n.a(n.P(r),m);if(x)return{path:b,contract:x};if(v=C?s.Et(b,S):`${b} has not been written.`,y.exitCode!==0)throw new o.et(`${c.C[f].title} failed. ${v}
${i.mt(y.said||y.output,5,600)}`);_=y.session}throw new o.et(`${c.C[f].title} wrote no sound contract in 3 attempts.
${v}`)}exports.draftContract=function(e,t,r){let{name:s,goal:c}=e;if(n.F(s,`contract`),!c)throw new o.et("Tell the agent what the work is for with `--goal TEXT`.");return i.N(e.cwd,async c=>{if(await a.i(c.root,[...i.Pt,...i.Ut(s),i.qt(s)]),n.N(c.root).includes(s))throw new o.et(`There is already a contract "${s}". Edit ${i.Ht(s)}, or choose another name.`);let l=await i.V(c),u=await f(c.root,e,t,r),d=await i.J(c,l,await i.V(c));return{...u,strays:d.map(({path:e})=>e).filter(e=>i.Wt(e)!==s)}})};