"use strict";const e=require("./git.cjs"),t=require("./text.cjs"),n=require("./program.cjs"),r=require("./knowledge.cjs");let i=require("node:util");var a=class{text;constructor(e){this.text=e}};const o=/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function s(e){return e instanceof a?e.text:typeof e==`object`?e.map(s).join(``):e===!1||e===void 0?``:`${e}`.replace(o,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function c(e,...t){return new a(e.map((e,n)=>e+s(t[n])).join(``))}function l(e){return c`${e.split(/`([^`]+)`/).map((e,t)=>t%2?c`<code>${e}</code>`:e)}`}function u(e,t){return c`<span class="badge ${e}">${t}</span>`}function d(e,t,n){return e>t&&c`<p class="quiet">${e-t} ${n} are not shown.</p>`}const[f,p,m,h,g]=[230,46,280,58,30],_={changed:`changed`,missing:`is gone`,expired:`has expired`,retracted:`was retracted`};function v({files:e,records:t,edges:n}){let i=new Set(n.flatMap(({from:e,to:t})=>[e,t]));return[...e.map(({path:e,state:t})=>({path:e,title:e.length>g?`\u2026${e.slice(1-g)}`:e,detail:t===`current`?`file`:`file \u00B7 ${t}`,stale:t!==`current`})),...t.map(e=>{let{path:t,title:n,type:i,stability:a}=e,o=r.s(e);return{path:t,title:n,detail:`${i} \u00B7 ${a.toFixed(2)}${o?` \u00B7 ${o}`:``}`,stale:!!o}})].filter(({path:e})=>i.has(e)).sort((e,t)=>Number(t.stale)-Number(e.stale))}function y(e,t){let n=new Map(e.map(e=>[e.path,e])),r=/* @__PURE__ */ new Map,i=/* @__PURE__ */ new Set,a=/* @__PURE__ */ new Map,o=e=>{let s=n.get(e);if(!s||i.has(e))return r.get(e);i.add(e);let c=t.filter(({to:t})=>t===e).flatMap(({from:e})=>o(e)??[]),l=Math.max(-m,...c.map(e=>e.x))+m,u=Math.max(a.get(l)??0,c[0]?.y??0);return a.set(l,u+h),r.set(e,{...s,x:l,y:u}).get(e)};for(let{path:t}of e)o(t);return r}function b(e){let t=[...e];return t.length>g?`${t.slice(0,g-1).join(``)}\u2026`:e}function x(e,t){let n=[...e.values()],r=Math.max(...n.map(({x:e})=>e))+f+2,i=Math.max(...n.map(({y:e})=>e))+p+2;return c`<div class="scroll" tabindex="0"><svg role="img" aria-label="Records and their sources" width="${r}" height="${i}" viewBox="-1 -1 ${r} ${i}">${t.map(({from:t,to:n,stale:r})=>{let[i,a]=[e.get(t),e.get(n)];if(!i||!a)return!1;let[o,s,l]=[i.x+f,i.y+p/2,a.y+p/2],[u,d]=[a.x-(m-f),a.x-(m-f)/2];return c`<path class="${r&&`stale`}" d="M${o} ${s}H${u}C${d} ${s} ${d} ${l} ${a.x} ${l}m-6 -4l6 4l-6 4"/>`})}${n.map(({path:e,title:t,detail:n,stale:r,x:i,y:a})=>c`<g class="${r&&`stale`}" transform="translate(${i} ${a})">
<title>${t} (${e})</title><rect width="${f}" height="${p}" rx="6"/>
<text x="10" y="19">${b(t)}</text><text class="detail" x="10" y="36">${b(n)}</text></g>`)}</svg></div>`}function S({title:e,path:t,stale:n,retracted:r}){return n&&c`<li>${u(`warn`,r?.reason??`stale`)} ${e} <span class="quiet">(<code>${t}</code>): <code>${n.origin}</code> ${_[n.cause]}.</span></li>`}function C(e){let t=v(e),n=e.records.filter(e=>e.stale);return c`<p class="quiet">An arrow leads from a source to a record that rests on it. The number is the record's stability.</p>
${t.length>0&&x(y(t.slice(0,150),e.edges),e.edges)}
${d(t.length,150,`further records and files`)}
<ul class="plain">${n.slice(0,150).map(S)}</ul>${d(n.length,150,`further stale records`)}`}const w=2e3,T={error:`bad`,review:`ask`,warning:`warn`},E={done:`good`,failed:`bad`,pending:`quiet`},D={outside:[`bad`,`outside the scope`],inside:[`good`,`in scope`],test:[`quiet`,`test file`],free:[`quiet`,`no contract`],exempt:[`quiet`,`needs no scope`]};function O(e){return c`<ul class="plain">${e.map(e=>c`<li><code>${t.r(e)}</code></li>`)}</ul>`}function k(e,{report:t,taskDetails:n}){let{scope:r=[],verify:i}=n.find(({contract:t,id:n})=>t===e.contract&&n===e.id)??{},a=t.commands.filter(({tasks:t})=>t.includes(e.id)),o=new Set(t.findings.filter(({tasks:t})=>t?.includes(e.id)).map(({rule:e})=>e));return c`<article class="card ${E[e.status]}">
<h4>${u(E[e.status],e.status)} ${e.id} ${e.desc}</h4>
<dl>
<dt>Scope</dt><dd>${r.map(e=>c`<code>${e}</code> `)}</dd>
<dt>Verify</dt><dd><code>${i}</code></dd>
<dt>Evidence</dt><dd>${a.length>0?O(a):`No command ran for this task.`}</dd>
${o.size>0&&c`<dt>Findings</dt><dd>${[...o].join(`, `)}</dd>`}
</dl></article>`}function A(n){let{contracts:r,tasks:i,commands:a}=n.report,o=a.filter(e=>e.tasks.length===0);return c`${r.length===0&&c`<p class="quiet">No contract governs this change.</p>`}
${r.map(r=>c`<h3>${e._t(r.goal)||r.name}</h3>
<p class="quiet">Contract ${r.name}${t.v(r,n.report)}</p>
${i.filter(({contract:e})=>e===r.name).map(e=>k(e,n))}`)}
${o.length>0&&c`<h3>Commands for the whole change</h3>${O(o)}`}`}function j(e){let n=t.u(e).map(({mark:e,text:t})=>{let n=`${e} ${(0,i.stripVTControlCharacters)(t)}
`;return e===` `?n:e===`-`?c`<del>${n}</del>`:c`<ins>${n}</ins>`});return n.length>0&&c`<figure class="output"><figcaption>Before and after</figcaption><pre>${n}</pre></figure>`}function M(e,n,r){let{rule:a,message:o,output:s,remedy:d}=e;return c`<article class="card ${n}">
<h3>${u(n,r)} ${a} <code>${t.o(e)}</code></h3>
<p>${l(o)}</p>
${j(e)}
${((e,t)=>!!t&&c`<figure class="${`output`}"><figcaption>${e}</figcaption><pre>${(0,i.stripVTControlCharacters)(t)}</pre></figure>`)(`Output`,s)}${n!==`good`&&c`<p class="quiet">${l(d)}</p>`}</article>`}function N({heading:e,findings:t}){return c`<h3>${e}</h3>${t.slice(0,300).map(e=>M(e,`good`,`accepted`))}
${d(t.length,300,`further accepted findings`)}`}function P(e){let{findings:n,approved:r}=e,i=t.m(e);return n.length+r.length+i.length===0?c`<p class="quiet">There are no findings.</p>`:c`${n.slice(0,300).map(e=>M(e,T[e.level],e.level))}
${d(n.length,300,`further findings`)}
${r.slice(0,300).map(e=>M(e,`good`,`approved by ${e.by}`))}
${d(r.length,300,`further approved findings`)}
${i.map(N)}`}function F(e){return e.length===0?c`<p class="quiet">No file changed.</p>`:c`<table><thead><tr><th>File</th><th class="number">Lines</th><th>Scope</th></tr></thead>
<tbody>${Object.keys(D).flatMap(t=>e.filter(e=>e.place===t)).slice(0,w).map(({path:e,verb:t,lines:n,place:r,tasks:i})=>{let[a,o]=D[r];return c`<tr><td><code>${e}</code>${t!==`changed`&&c` <span class="quiet">${t}</span>`}</td>
<td class="number">${n}</td><td>${u(a,r===`inside`?`in ${i.join(`, `)}`:o)}</td></tr>`})}</tbody></table>${d(e.length,w,`further files`)}`}var I=`:root {
  color-scheme: light dark;
  --page: #fbfbf9;
  --card: #fff;
  --line: #d8d8d2;
  --text: #1d1f21;
  --quiet: #5c6166;
  --good: #17692f;
  --bad: #b3261e;
  --ask: #6b3fb5;
  --warn: #855600;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131517;
    --card: #1b1e21;
    --line: #394046;
    --text: #e6e8ea;
    --quiet: #a2a9b0;
    --good: #62cc81;
    --bad: #ff8e85;
    --ask: #c3a3ff;
    --warn: #e8b44f;
  }
}
.good {
  --tone: var(--good);
}
.bad,
del {
  --tone: var(--bad);
}
ins {
  --tone: var(--good);
}
.ask {
  --tone: var(--ask);
}
.warn {
  --tone: var(--warn);
}
.quiet,
.output {
  --tone: var(--quiet);
}

body {
  max-width: 58rem;
  margin: 0 auto;
  padding: 1rem 1rem 4rem;
  background: var(--page);
  color: var(--text);
  font:
    1rem / 1.5 system-ui,
    sans-serif;
  overflow-wrap: anywhere;
}
h1 {
  margin: 0.2rem 0;
  color: var(--tone);
  font-size: 2rem;
  line-height: 1.2;
}
h2 {
  margin: 2.2rem 0 0.6rem;
  font-size: 1.35rem;
}
h3,
h4 {
  margin: 0.3rem 0;
  font-size: 1rem;
}
p {
  margin: 0.3rem 0;
}
p.quiet,
span.quiet,
dt,
th,
figcaption {
  color: var(--quiet);
  font-size: 0.875rem;
  font-weight: normal;
}
code,
pre {
  font:
    0.85rem / 1.45 ui-monospace,
    Menlo,
    Consolas,
    monospace;
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1.4rem;
}
nav a {
  padding: 0.3rem 0;
  color: inherit;
  text-underline-offset: 0.25rem;
}

.card {
  margin: 0.7rem 0;
  padding: 0.6rem 1rem;
  border: 1px solid var(--line);
  border-left: 4px solid var(--tone);
  border-radius: 6px;
  background: var(--card);
}
span.badge {
  padding: 0.1rem 0.5rem;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
  color: var(--tone);
  font-size: 0.8rem;
  font-weight: 600;
  white-space: nowrap;
}
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 0.2rem 1rem;
  align-items: baseline;
  margin: 0.4rem 0;
}
dd {
  margin: 0;
}
.plain {
  margin: 0;
  padding: 0;
  list-style: none;
}

del,
ins {
  display: block;
  background: color-mix(in srgb, var(--tone) 14%, var(--card));
  text-decoration: none;
}
figure {
  margin: 0.3rem 0;
}
pre {
  margin: 0;
  padding: 0.5rem 0.7rem;
  border-radius: 4px;
  background: color-mix(in srgb, var(--tone) 9%, var(--card));
  white-space: pre-wrap;
}

table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0.35rem 0.8rem 0.35rem 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
}
.number {
  text-align: right;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}

.timeline {
  margin: 0.8rem 0 0 0.4rem;
  padding: 0;
  border-left: 2px solid var(--line);
  list-style: none;
}
.timeline li {
  position: relative;
  padding: 0 0 0.7rem 1.1rem;
}
.timeline li::before {
  position: absolute;
  top: 0.35rem;
  left: -0.42rem;
  width: 0.7rem;
  height: 0.7rem;
  border-radius: 50%;
  background: var(--tone);
  content: "";
}

.scroll {
  margin: 0.8rem 0;
  overflow-x: auto;
}
rect {
  fill: var(--card);
  stroke: var(--line);
}
path {
  fill: none;
  stroke: var(--quiet);
}
text {
  fill: var(--text);
  font-size: 12.5px;
}
.detail {
  fill: var(--quiet);
  font-size: 11.5px;
}
.stale rect,
path.stale {
  stroke: var(--warn);
  stroke-width: 1.5;
}
.stale rect {
  stroke-dasharray: 5 3;
}
.stale .detail {
  fill: var(--warn);
}

@media (max-width: 36rem) {
  thead {
    display: none;
  }
  tr {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    padding: 0.4rem 0;
    border-bottom: 1px solid var(--line);
  }
  td {
    padding: 0;
    border: 0;
  }
  td:first-child {
    flex-basis: 100%;
  }
  td.number::before {
    content: "\u00B1";
  }
  dl {
    display: block;
  }
}
`;const L={done:`good`,blocked:`bad`,waiting:`warn`,"in-review":`ask`};function R({kind:e,at:t,task:n,state:r,summary:i,evidence:a,next:o}){let s=e===`handoff`?`bad`:L[r]??`quiet`;return c`<li class="${s}">
<p class="quiet"><time datetime="${t}">${t.slice(0,16).replace(`T`,` `)} UTC</time> · ${n}
${u(s,e===`handoff`?`handoff`:r)}</p>
<p>${i}</p>
${a.map(e=>c`<p class="quiet">Evidence: ${e}</p>`)}
${o&&c`<p class="quiet">Next: ${o}</p>`}</li>`}const z={pass:[`good`,`Pass`],fail:[`bad`,`Fail`],review:[`ask`,`Needs review`],error:[`bad`,`Could not judge`]};function B(n){let{waiver:r,approval:i,contracts:a}=n;if(r)return c`<p class="quiet">A person waives with: <code>${e.D} ${r} REASON</code></p>`;let o=a.flatMap(t.l).join(`
`);if(i.length===0)return!1;let s=c`<p class="quiet">A person approves with: <code>${e.C} ${i.join(` `)}</code></p>
${t.h(n).map(e=>c`<p class="quiet">${e}</p>`)}
${o!==``&&c`<figure class="output"><figcaption>That approves these terms</figcaption><pre>${o}</pre></figure>`}`;return t._(n)?s:c`<details><summary>The contract needs no approval here</summary>${s}</details>`}function V(n){let{verdict:r,done:i,mode:a,change:o,next:s,notes:d}=n,[f,p]=z[r];return c`<header class="card ${f}">
<p class="quiet">agent-gate · ${o&&`${o.branch??`The change`} against ${o.base}, ${e.pt(o.files,`file`)}`} · tree <code>${o?.tree.slice(0,12)}</code></p>
<h1>${p}${i&&`: the work is done`}${a===`observe`&&r!==`pass`&&` (observe mode: not enforced)`}</h1>
${t.p(n.findings).handoffs.map(({message:e})=>c`<p>${u(`warn`,`task.blocked`)} ${e}</p>`)}
${n.evidence&&c`<p>${l(t.f(n.evidence).join(` `))}</p>`}
<p>${l(s)}</p>
${d.map(e=>c`<p class="quiet">${l(e)}</p>`)}
${B(n)}
</header>`}function H(e){var t;let{report:n,files:r,worklog:i,graph:a}=e,o=[[`Tasks`,n.tasks.length,A(e)],[`Findings`,n.findings.length,P(n)],[`Files`,r.length,F(r)]];i.length>0&&o.push([`Worklog`,i.length,(t=i,c`<p class="quiet">Newest first. These are the writers' own words; the verdict does not rest on them.</p>
<ol class="timeline">${t.slice(-200).reverse().map(R)}</ol>${d(t.length,200,`older entries`)}`)]);let s=/* @__PURE__ */ new Set([...a.edges.map(({to:e})=>e),...a.records.flatMap(e=>e.stale?e.path:[])]);return s.size>0&&o.push([`Provenance`,s.size,C(a)]),o}exports.formatPage=function(e){let t=n.C(`person`,e.report),r=H({...e,report:t});return c`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${z[t.verdict][1]} · ${t.change?.branch??`change`} · agent-gate</title>
<style>${new a(I)}</style>
</head>
<body>
${V(t)}
<nav>${r.map(([e,t])=>c`<a href="#${e.toLowerCase()}">${e} <span class="quiet">${t}</span></a>`)}</nav>
<main>${r.map(([e,,t])=>c`<section id="${e.toLowerCase()}"><h2>${e}</h2>${t}</section>`)}</main>
</body>
</html>
`.text};