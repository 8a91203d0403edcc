"use strict";const e=require("./rolldown-runtime.cjs"),t=require("./approval.cjs"),n=require("./cleanup.cjs"),r={"<":`&lt;`,">":`&gt;`,"&":`&amp;`,"`":`&#96;`};function i(e){return Buffer.byteLength(e)}function a(e,t){if(i(e)<=t)return e;let{read:n}=new TextEncoder().encodeInto(e,new Uint8Array(t-i(`…`)));return`${e.slice(0,n)}…`}function o(e,t){return"`".repeat(Math.max(t,...(e.match(/`+/g)??[]).map(e=>e.length+1)))}function s(e){let t=a(n.l(e),500)||` `,[r,i]=[o(t,1),/^[` ]|[` ]$/.test(t)?` `:``];return r+i+t+i+r}function c(e){return a(n.l(e),2e3).trim().split(/(?<!`)`([^`]+)`(?!`)/).map((e,t)=>t%2==1?s(e):e.replace(/[\\*_[\]~$|#]|:(?=\S)|(?<=www)\./gi,`\\$&`).replace(/[<>&`]/g,e=>r[e]??``).replace(/@|(?<!&)#|GH-/gi,`$&&#8203;`)).join(``).replace(/^(?:(\d+)([.)])|[-+=])/,(e,t,n)=>t?`${t}\\${n}`:`\\${e}`)}function l(e,t=`text`){let r=n.u(a(e,6e3)).join(`
`),i=o(r,3);return`${i}${t}
${r}
${i}`}var u=/* @__PURE__ */ e.n({formatMarkdown:()=>w});const d={pass:[`✅`,`Passed`],fail:[`❌`,`Failed`],review:[`👀`,`Needs review`],error:[`🛑`,`Could not judge`]},f={error:`Errors`,review:`For a person to review`,warning:`Warnings`},p={done:`✅`,failed:`❌`,pending:`⏳`},m={base:`issued on the base`,approved:`approved`,branch:`not approved`};function h({verdict:e,mode:t,extent:n,task:r}){let i=[r!==void 0&&`task ${r} only`,n===`static`&&`static check, no tests run`,t===`observe`&&e!==`pass`&&`observe mode, not enforced`].filter(Boolean);return d[e][1]+(i.length>0?` (${i.join(`; `)})`:``)}function g(e){return Buffer.from(e).toString().split(`/`).map(encodeURIComponent).join(`/`).replace(/[()]/g,e=>e===`(`?`%28`:`%29`)}function _(e,{filesUrl:t}){let{path:r,line:i}=e;if(r===void 0)return``;let a=s(n.c(e));return` in ${t&&i&&e.rule!==`test.removed`&&r.length<500?`[${a}](${t}/${g(r)}#L${i})`:a}`}function v(e,t){let{rule:n,message:r,remedy:i,before:a,after:o,output:u}=e,d=(e,t)=>t?t.split(`
`).map(t=>e+t):[],f=[...d(`- `,a),...d(`+ `,o)].join(`
`);return`- ${[`**${s(n)}**${_(e,t)}<br>${c(r)}<br>→ ${c(i)}`,f&&l(f,`diff`),u&&`<details><summary>Output</summary>

${l(u)}

</details>`].filter(Boolean).join(`

`).replaceAll(`
`,`
  `)}`}function y(e){return`${s(e.command)} ${c(n.i({...e,command:``}))}`}function b({contracts:e,tasks:t,commands:n}){let r=({id:e,status:t,desc:r})=>[`- ${p[t]} **${c(e)}** ${t}${r&&`: ${c(r)}`}`,...n.filter(t=>t.tasks.includes(e)).map(e=>`  - ${y(e)}`)].join(`
`),i=n.filter(e=>e.tasks.length===0);return[...e.flatMap(({name:e,trust:n,goal:i})=>[`### Contract ${s(e)} (${m[n]})${i&&`

${c(i)}`}`,...t.filter(({contract:t})=>t===e).map(r)]),...x(e.length>0?`Other commands`:`Commands`,i.map(e=>`- ${y(e)}`))]}function x(e,[t,...n]){return t===void 0?[]:[`### ${e}

${t}`,...n]}function S({approval:e,findings:n},{byReview:r}){return e.length===0?[]:[`${n.some(({level:e})=>e===`review`)?`**To approve what needs review**`:`The contract needs no approval here. To approve it all the same`}, ${r?`submit an approving review, or comment`:`comment on the pull request`}:

${l(`${t.t} ${e.join(` `)}`)}`]}function C(e,t){let n=0,r=e.findIndex(e=>(n+=i(e)+2)>t);return e.slice(0,r<0?void 0:r)}function w(e,t={}){let{verdict:r,findings:i,approved:a,notes:o,change:u,error:p}=e,{limit:m=1/0,omitted:g=0,runUrl:y}=t,w=r===`review`,T=[`## ${d[r][0]} agent-gate: ${c(h(e))}`,...p?[l(p.message)]:[],`**Next:** ${c(e.next)}`,...w?S(e,t):[]],E=C(o.map(e=>`> ${c(e)}`),m/8),D=b(e),O=C(D,m/4),k=Object.entries(f).flatMap(([e,n])=>x(n,i.filter(t=>t.level===e).map(e=>v(e,t)))),A=[...x(`Approved`,a.map(e=>`- ${s(e.rule)}${_(e,t)}, by ${s(e.by)}`)),...w?[]:S(e,t)],j=[...T,...E,...O],M=C([...j,...k,...A],m-600),N=g+Math.min(k.length,Math.max(0,j.length+k.length-M.length)),P=M.length===T.length+o.length+D.length+k.length+A.length,F=[u&&`${n.d(u.files,`changed file`)} against ${s(u.base)}`,y&&`[Run and log](${y})`].filter(Boolean),I=[(N>0||!P)&&`**Cut to fit${N>0?`: ${n.d(N,`more finding`)} not shown`:``}.** The JSON report has everything.`,F.length>0&&`<sub>${F.join(` · `)}</sub>`];return`${[...M,...I.filter(Boolean)].join(`

`)}
`}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return g}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return h}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return w}});