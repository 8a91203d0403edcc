"use strict";const e=require("./git.cjs"),t=require("./program.cjs"),n={ok:[`green`,`✓`],failed:[`red`,`✗`],warning:[`yellow`,`!`],skipped:[`dim`,`·`]};exports.formatProofs=function(r,i){let a=Math.max(...r.map(({id:e})=>e.length)),o=` `.repeat(a+4),s=r.flatMap(e=>{let[r,s]=n[e.status],[c,...l]=t.F(e.message);return[`${i(r,`${s} ${e.id.padEnd(a)}`)}  ${c}`,...l.map(e=>o+i(`dim`,`│ ${e}`)),...e.status===`ok`?[]:[o+t.P(e.remedy)]]}),c=e=>r.filter(t=>t.status===e).length,l=[`${c(`ok`)} proven`,c(`failed`)>0&&`${c(`failed`)} failed`,c(`warning`)>0&&e.H(c(`warning`),`warning`),c(`skipped`)>0&&`${c(`skipped`)} not tried`],u=c(`failed`)>0?i(`red`,`FAIL`):i(`green`,`PASS`);return`${s.join(`
`)}

${u}  ${l.filter(Boolean).join(`, `)}
`};