"use strict";const e=require("./program.cjs"),t=require("./git.cjs"),n=require("./knowledge.cjs");let r=require("node:util");var i=class{text;constructor(e){this.text=e}};const a=/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function o(e){return e instanceof i?e.text:typeof e==`object`?e.map(o).join(``):e===!1||e===void 0?``:`${e}`.replace(a,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function s(e,...t){return new i(e.map((e,n)=>e+o(t[n])).join(``))}function c(e){return s`${e.split(/`([^`]+)`/).map((e,t)=>t%2?s`<code>${e}</code>`:e)}`}function l(e,t){return s`<span class="badge ${e}">${t}</span>`}function u(e,t,n){return e>t&&s`<p class="quiet">${e-t} ${n} are not shown.</p>`}const[d,f,p,m,h]=[230,46,280,58,30],g={changed:`changed`,missing:`is gone`,expired:`has expired`,retracted:`was retracted`};function _({files:e,records:t,edges:r}){let i=new Set(r.flatMap(({from:e,to:t})=>[e,t]));return[...e.map(({path:e,state:t})=>({path:e,title:e.length>h?`…${e.slice(1-h)}`:e,detail:t===`current`?`file`:`file · ${t}`,stale:t!==`current`})),...t.map(e=>{let{path:t,title:r,type:i,stability:a}=e,o=n.s(e);return{path:t,title:r,detail:`${i} · ${a.toFixed(2)}${o?` · ${o}`:``}`,stale:!!o}})].filter(({path:e})=>i.has(e)).sort((e,t)=>Number(t.stale)-Number(e.stale))}function v(e,t){let n=new Map(e.map(e=>[e.path,e])),r=/* @__PURE__ */ new Map,i=/* @__PURE__ */ new Set,a=/* @__PURE__ */ new Map,o=e=>{let s=n.get(e);if(!s||i.has(e))return r.get(e);i.add(e);let c=t.filter(({to:t})=>t===e).flatMap(({from:e})=>o(e)??[]),l=Math.max(-p,...c.map(e=>e.x))+p,u=Math.max(a.get(l)??0,c[0]?.y??0);return a.set(l,u+m),r.set(e,{...s,x:l,y:u}).get(e)};for(let{path:t}of e)o(t);return r}function y(e){let t=[...e];return t.length>h?`${t.slice(0,h-1).join(``)}…`:e}function b(e,t){let n=[...e.values()],r=Math.max(...n.map(({x:e})=>e))+d+2,i=Math.max(...n.map(({y:e})=>e))+f+2;return s`<div class="scroll" tabindex="0"><svg role="img" aria-label="Records and their sources" width="${r}" height="${i}" viewBox="-1 -1 ${r} ${i}">${t.map(({from:t,to:n,stale:r})=>{let[i,a]=[e.get(t),e.get(n)];if(!i||!a)return!1;let[o,c,l]=[i.x+d,i.y+f/2,a.y+f/2],[u,m]=[a.x-(p-d),a.x-(p-d)/2];return s`<path class="${r&&`stale`}" d="M${o} ${c}H${u}C${m} ${c} ${m} ${l} ${a.x} ${l}m-6 -4l6 4l-6 4"/>`})}${n.map(({path:e,title:t,detail:n,stale:r,x:i,y:a})=>s`<g class="${r&&`stale`}" transform="translate(${i} ${a})">
<title>${t} (${e})</title><rect width="${d}" height="${f}" rx="6"/>
<text x="10" y="19">${y(t)}</text><text class="detail" x="10" y="36">${y(n)}</text></g>`)}</svg></div>`}function x({title:e,path:t,stale:n,retracted:r}){return n&&s`<li>${l(`warn`,r?.reason??`stale`)} ${e} <span class="quiet">(<code>${t}</code>): <code>${n.origin}</code> ${g[n.cause]}.</span></li>`}function S(e){let t=_(e),n=e.records.filter(e=>e.stale);return s`<p class="quiet">An arrow leads from a source to a record that rests on it. The number is the record's stability.</p>
${t.length>0&&b(v(t.slice(0,150),e.edges),e.edges)}
${u(t.length,150,`further records and files`)}
<ul class="plain">${n.slice(0,150).map(x)}</ul>${u(n.length,150,`further stale records`)}`}const C=2e3,w={error:`bad`,review:`ask`,warning:`warn`},T={done:`good`,failed:`bad`,pending:`quiet`},E={outside:[`bad`,`outside the scope`],inside:[`good`,`in scope`],test:[`quiet`,`test file`],free:[`quiet`,`no contract`],exempt:[`quiet`,`needs no scope`]};function D(t){return s`<ul class="plain">${t.map(t=>s`<li><code>${e.w(t)}</code></li>`)}</ul>`}function O(e,{report:t,taskDetails:n}){let{scope:r=[],verify:i}=n.find(({contract:t,id:n})=>t===e.contract&&n===e.id)??{},a=t.commands.filter(({tasks:t})=>t.includes(e.id)),o=new Set(t.findings.filter(({tasks:t})=>t?.includes(e.id)).map(({rule:e})=>e));return s`<article class="card ${T[e.status]}">
<h4>${l(T[e.status],e.status)} ${e.id} ${e.desc}</h4>
<dl>
<dt>Scope</dt><dd>${r.map(e=>s`<code>${e}</code> `)}</dd>
<dt>Verify</dt><dd><code>${i}</code></dd>
<dt>Evidence</dt><dd>${a.length>0?D(a):`No command ran for this task.`}</dd>
${o.size>0&&s`<dt>Findings</dt><dd>${[...o].join(`, `)}</dd>`}
</dl></article>`}function k(n){let{contracts:r,tasks:i,commands:a}=n.report,o=a.filter(e=>e.tasks.length===0);return s`${r.length===0&&s`<p class="quiet">No contract governs this change.</p>`}
${r.map(r=>s`<h3>${t.K(r.goal)||r.name}</h3>
<p class="quiet">Contract ${r.name}${e.W(r,n.report)}</p>
${i.filter(({contract:e})=>e===r.name).map(e=>O(e,n))}`)}
${o.length>0&&s`<h3>Commands for the whole change</h3>${D(o)}`}`}function A(t){let n=e.I(t).map(({mark:e,text:t})=>{let n=`${e} ${(0,r.stripVTControlCharacters)(t)}
`;return e===` `?n:e===`-`?s`<del>${n}</del>`:s`<ins>${n}</ins>`});return n.length>0&&s`<figure class="output"><figcaption>Before and after</figcaption><pre>${n}</pre></figure>`}function j(t,n,i){let{rule:a,message:o,output:u,remedy:d}=t;return s`<article class="card ${n}">
<h3>${l(n,i)} ${a} <code>${e.D(t)}</code></h3>
<p>${c(o)}</p>
${A(t)}
${((e,t)=>!!t&&s`<figure class="${`output`}"><figcaption>${e}</figcaption><pre>${(0,r.stripVTControlCharacters)(t)}</pre></figure>`)(`Output`,u)}${n!==`good`&&s`<p class="quiet">${c(d)}</p>`}</article>`}function M({heading:e,findings:t}){return s`<h3>${e}</h3>${t.slice(0,300).map(e=>j(e,`good`,`accepted`))}
${u(t.length,300,`further accepted findings`)}`}function N(t){let{findings:n,approved:r}=t,i=e.B(t);return n.length+r.length+i.length===0?s`<p class="quiet">There are no findings.</p>`:s`${n.slice(0,300).map(e=>j(e,w[e.level],e.level))}
${u(n.length,300,`further findings`)}
${r.slice(0,300).map(e=>j(e,`good`,`approved by ${e.by}`))}
${u(r.length,300,`further approved findings`)}
${i.map(M)}`}function P(e){return e.length===0?s`<p class="quiet">No file changed.</p>`:s`<table><thead><tr><th>File</th><th class="number">Lines</th><th>Scope</th></tr></thead>
<tbody>${Object.keys(E).flatMap(t=>e.filter(e=>e.place===t)).slice(0,C).map(({path:e,verb:t,lines:n,place:r,tasks:i})=>{let[a,o]=E[r];return s`<tr><td><code>${e}</code>${t!==`changed`&&s` <span class="quiet">${t}</span>`}</td>
<td class="number">${n}</td><td>${l(a,r===`inside`?`in ${i.join(`, `)}`:o)}</td></tr>`})}</tbody></table>${u(e.length,C,`further files`)}`}var F=`:root {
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
    content: "±";
  }
  dl {
    display: block;
  }
}
`;const I={done:`good`,blocked:`bad`,waiting:`warn`,"in-review":`ask`};function L({kind:e,at:t,task:n,state:r,summary:i,evidence:a,next:o}){let c=e===`handoff`?`bad`:I[r]??`quiet`;return s`<li class="${c}">
<p class="quiet"><time datetime="${t}">${t.slice(0,16).replace(`T`,` `)} UTC</time> · ${n}
${l(c,e===`handoff`?`handoff`:r)}</p>
<p>${i}</p>
${a.map(e=>s`<p class="quiet">Evidence: ${e}</p>`)}
${o&&s`<p class="quiet">Next: ${o}</p>`}</li>`}const R={pass:[`good`,`Pass`],fail:[`bad`,`Fail`],review:[`ask`,`Needs review`],error:[`bad`,`Could not judge`]};function z(t){let{waiver:n,approval:r,contracts:i}=t;if(n)return s`<p class="quiet">A person waives with: <code>${e.Y} ${n} REASON</code></p>`;let a=i.flatMap(e.A).join(`
`);if(r.length===0)return!1;let o=s`<p class="quiet">A person approves with: <code>${e.G} ${r.join(` `)}</code></p>
${e.V(t).map(e=>s`<p class="quiet">${e}</p>`)}
${a!==``&&s`<figure class="output"><figcaption>That approves these terms</figcaption><pre>${a}</pre></figure>`}`;return e.U(t)?o:s`<details><summary>The contract needs no approval here</summary>${o}</details>`}function B(n){let{verdict:r,done:i,mode:a,change:o,next:u,notes:d}=n,[f,p]=R[r];return s`<header class="card ${f}">
<p class="quiet">agent-gate · ${o&&`${o.branch??`The change`} against ${o.base}, ${t.H(o.files,`file`)}`} · tree <code>${o?.tree.slice(0,12)}</code></p>
<h1>${p}${i&&`: the work is done`}${a===`observe`&&r!==`pass`&&` (observe mode: not enforced)`}</h1>
${e.z(n.findings).handoffs.map(({message:e})=>s`<p>${l(`warn`,`task.blocked`)} ${e}</p>`)}
${n.evidence&&s`<p>${c(e.R(n.evidence).join(` `))}</p>`}
<p>${c(u)}</p>
${d.map(e=>s`<p class="quiet">${c(e)}</p>`)}
${z(n)}
</header>`}function V(e){var t;let{report:n,files:r,worklog:i,graph:a}=e,o=[[`Tasks`,n.tasks.length,k(e)],[`Findings`,n.findings.length,N(n)],[`Files`,r.length,P(r)]];i.length>0&&o.push([`Worklog`,i.length,(t=i,s`<p class="quiet">Newest first. These are the writers' own words; the verdict does not rest on them.</p>
<ol class="timeline">${t.slice(-200).reverse().map(L)}</ol>${u(t.length,200,`older entries`)}`)]);let c=/* @__PURE__ */ new Set([...a.edges.map(({to:e})=>e),...a.records.flatMap(e=>e.stale?e.path:[])]);return c.size>0&&o.push([`Provenance`,c.size,S(a)]),o}exports.formatPage=function(t){let n=e.N(`person`,t.report),r=V({...t,report:n});return s`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${R[n.verdict][1]} · ${n.change?.branch??`change`} · agent-gate</title>
<style>${new i(F)}</style>
</head>
<body>
${B(n)}
<nav>${r.map(([e,t])=>s`<a href="#${e.toLowerCase()}">${e} <span class="quiet">${t}</span></a>`)}</nav>
<main>${r.map(([e,,t])=>s`<section id="${e.toLowerCase()}"><h2>${e}</h2>${t}</section>`)}</main>
</body>
</html>
`.text};