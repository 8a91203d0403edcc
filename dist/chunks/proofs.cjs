"use strict";const e=require("./git.cjs"),t={ok:[`green`,`\u2713`],failed:[`red`,`\u2717`],warning:[`yellow`,`!`],skipped:[`dim`,`\u00B7`]};exports.formatProofs=function(n,r){let i=Math.max(...n.map(({id:e})=>e.length)),a=` `.repeat(i+4),o=n.flatMap(n=>{let[o,s]=t[n.status],[c,...l]=e.b(n.message);return[`${r(o,`${s} ${n.id.padEnd(i)}`)}  ${c}`,...l.map(e=>a+r(`dim`,`\u2502 ${e}`)),...n.status===`ok`?[]:[a+e.y(n.remedy)]]}),s=e=>n.filter(t=>t.status===e).length,c=[`${s(`ok`)} proven`,s(`failed`)>0&&`${s(`failed`)} failed`,s(`warning`)>0&&e.pt(s(`warning`),`warning`),s(`skipped`)>0&&`${s(`skipped`)} not tried`],l=s(`failed`)>0?r(`red`,`FAIL`):r(`green`,`PASS`);return`${o.join(`
`)}

${l}  ${c.filter(Boolean).join(`, `)}
`};