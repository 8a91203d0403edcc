"use strict";const e=require("./rolldown-runtime.cjs"),t=require("./judge.cjs"),n=require("./git.cjs"),r=require("./program.cjs"),i={"<":`&lt;`,">":`&gt;`,"&":`&amp;`,"`":`&#96;`};function a(e){return Buffer.byteLength(e)}function o(e,t){if(a(e)<=t)return e;let{read:n}=new TextEncoder().encodeInto(e,new Uint8Array(t-a(`…`)));return`${e.slice(0,n)}…`}function s(e,t){return"`".repeat(Math.max(t,...(e.match(/`+/g)??[]).map(e=>e.length+1)))}function c(e){let t=o(r.O(e),500)||` `,[n,i]=[s(t,1),/^[` ]|[` ]$/.test(t)?` `:``];return n+i+t+i+n}function l(e){return o(r.O(e),2e3).trim().split(/(?<!`)`([^`]+)`(?!`)/).map((e,t)=>t%2==1?c(e):e.replace(/[\\*_[\]~$|#]|:(?=\S)|(?<=www)\./gi,`\\$&`).replace(/[<>&`]/g,e=>i[e]??``).replace(/@|(?<!&)#|GH-/gi,`$&&#8203;`)).join(``).replace(/^(?:(\d+)([.)])|[-+=])/,(e,t,n)=>t?`${t}\\${n}`:`\\${e}`)}function u(e,t=`text`){let n=r.k(o(e,6e3)).join(`
`),i=s(n,3);return`${i}${t}
${n}
${i}`}var d=/* @__PURE__ */ e.n({formatMarkdown:()=>T});const f={pass:[`✅`,`Passed`],fail:[`❌`,`Failed`],review:[`👀`,`Needs review`],error:[`🛑`,`Could not judge`]},p={error:`Errors`,review:`For a person to review`,warning:`Warnings`},m={done:`✅`,failed:`❌`,pending:`⏳`},h={base:`issued on the base`,approved:`approved`,branch:`not approved`};function g({verdict:e,mode:t,extent:n,task:r}){let i=[r!==void 0&&`task ${r} only`,n===`static`&&`static check, no tests run`,t===`observe`&&e!==`pass`&&`observe mode, not enforced`].filter(Boolean);return f[e][1]+(i.length>0?` (${i.join(`; `)})`:``)}function _(e){return Buffer.from(e).toString().split(`/`).map(encodeURIComponent).join(`/`).replace(/[()]/g,e=>e===`(`?`%28`:`%29`)}function v(e,{filesUrl:t}){let{path:n,line:i}=e;if(n===void 0)return``;let a=c(r.T(e));return` in ${t&&i&&e.rule!==`test.removed`&&n.length<500?`[${a}](${t}/${_(n)}#L${i})`:a}`}function y(e,t){let{rule:n,message:r,remedy:i,before:a,after:o,output:s}=e,d=(e,t)=>t?t.split(`
`).map(t=>e+t):[],f=[...d(`- `,a),...d(`+ `,o)].join(`
`);return`- ${[`**${c(n)}**${v(e,t)}<br>${l(r)}<br>→ ${l(i)}`,f&&u(f,`diff`),s&&`<details><summary>Output</summary>

${u(s)}

</details>`].filter(Boolean).join(`

`).replaceAll(`
`,`
  `)}`}function b(e){return`${c(e.command)} ${l(r.x({...e,command:``}))}`}function x({contracts:e,tasks:t,commands:n}){let r=({id:e,status:t,desc:r})=>[`- ${m[t]} **${l(e)}** ${t}${r&&`: ${l(r)}`}`,...n.filter(t=>t.tasks.includes(e)).map(e=>`  - ${b(e)}`)].join(`
`),i=n.filter(e=>e.tasks.length===0);return[...e.flatMap(({name:e,trust:n,goal:i})=>[`### Contract ${c(e)} (${h[n]})${i&&`

${l(i)}`}`,...t.filter(({contract:t})=>t===e).map(r)]),...S(e.length>0?`Other commands`:`Commands`,i.map(e=>`- ${b(e)}`))]}function S(e,[t,...n]){return t===void 0?[]:[`### ${e}

${t}`,...n]}function C({approval:e,findings:n},{byReview:r}){return e.length===0?[]:[`${n.some(({level:e})=>e===`review`)?`**To approve what needs review**`:`The contract needs no approval here. To approve it all the same`}, ${r?`submit an approving review, or comment`:`comment on the pull request`}:

${u(`${t.ft} ${e.join(` `)}`)}`]}function w(e,t){let n=0,r=e.findIndex(e=>(n+=a(e)+2)>t);return e.slice(0,r<0?void 0:r)}function T(e,t={}){let{verdict:r,findings:i,approved:a,notes:o,change:s,error:d}=e,{limit:m=1/0,omitted:h=0,runUrl:_}=t,b=r===`review`,T=[`## ${f[r][0]} agent-gate: ${l(g(e))}`,...d?[u(d.message)]:[],`**Next:** ${l(e.next)}`,...b?C(e,t):[]],E=w(o.map(e=>`> ${l(e)}`),m/8),D=x(e),O=w(D,m/4),k=Object.entries(p).flatMap(([e,n])=>S(n,i.filter(t=>t.level===e).map(e=>y(e,t)))),A=[...S(`Approved`,a.map(e=>`- ${c(e.rule)}${v(e,t)}, by ${c(e.by)}`)),...b?[]:C(e,t)],j=[...T,...E,...O],M=w([...j,...k,...A],m-600),N=h+Math.min(k.length,Math.max(0,j.length+k.length-M.length)),P=M.length===T.length+o.length+D.length+k.length+A.length,F=[s&&`${n.$(s.files,`changed file`)} against ${c(s.base)}`,_&&`[Run and log](${_})`].filter(Boolean),I=[(N>0||!P)&&`**Cut to fit${N>0?`: ${n.$(N,`more finding`)} not shown`:``}.** The JSON report has everything.`,F.length>0&&`<sub>${F.join(` · `)}</sub>`];return`${[...M,...I.filter(Boolean)].join(`

`)}
`}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return _}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return g}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return T}});