"use strict";const e=require("./program.cjs"),t=require("./git.cjs");let n=require("node:util");var r=class{text;constructor(e){this.text=e}};const i=/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function a(e){return e instanceof r?e.text:typeof e==`object`?e.map(a).join(``):e===!1||e===void 0?``:`${e}`.replace(i,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function o(e,...t){return new r(e.map((e,n)=>e+a(t[n])).join(``))}function s(e){return o`${e.split(/`([^`]+)`/).map((e,t)=>t%2?o`<code>${e}</code>`:e)}`}function c(e,t){return o`<span class="badge ${e}">${t}</span>`}function l(e,t,n){return e>t&&o`<p class="quiet">${e-t} ${n} are not shown.</p>`}const[u,d,f,p,m]=[230,46,280,58,30],h={changed:`changed`,missing:`is gone`,expired:`has expired`};function g({files:e,records:t,edges:n}){let r=new Set(n.flatMap(({from:e,to:t})=>[e,t]));return[...e.map(({path:e,state:t})=>({path:e,title:e.length>m?`…${e.slice(1-m)}`:e,detail:t===`current`?`file`:`file · ${t}`,stale:t!==`current`})),...t.map(({path:e,title:t,type:n,stability:r,stale:i})=>({path:e,title:t,detail:`${n} · ${r.toFixed(2)}${i?` · stale`:``}`,stale:i!==void 0}))].filter(({path:e})=>r.has(e)).sort((e,t)=>Number(t.stale)-Number(e.stale))}function _(e,t){let n=new Map(e.map(e=>[e.path,e])),r=/* @__PURE__ */ new Map,i=/* @__PURE__ */ new Set,a=/* @__PURE__ */ new Map,o=e=>{let s=n.get(e);if(!s||i.has(e))return r.get(e);i.add(e);let c=t.filter(({to:t})=>t===e).flatMap(({from:e})=>o(e)??[]),l=Math.max(-f,...c.map(e=>e.x))+f,u=Math.max(a.get(l)??0,c[0]?.y??0);return a.set(l,u+p),r.set(e,{...s,x:l,y:u}).get(e)};for(let{path:t}of e)o(t);return r}function v(e){let t=[...e];return t.length>m?`${t.slice(0,m-1).join(``)}…`:e}function y(e,t){let n=[...e.values()],r=Math.max(...n.map(({x:e})=>e))+u+2,i=Math.max(...n.map(({y:e})=>e))+d+2;return o`<div class="scroll" tabindex="0"><svg role="img" aria-label="Records and their sources" width="${r}" height="${i}" viewBox="-1 -1 ${r} ${i}">${t.map(({from:t,to:n,stale:r})=>{let[i,a]=[e.get(t),e.get(n)];if(!i||!a)return!1;let[s,c,l]=[i.x+u,i.y+d/2,a.y+d/2],[p,m]=[a.x-(f-u),a.x-(f-u)/2];return o`<path class="${r&&`stale`}" d="M${s} ${c}H${p}C${m} ${c} ${m} ${l} ${a.x} ${l}m-6 -4l6 4l-6 4"/>`})}${n.map(({path:e,title:t,detail:n,stale:r,x:i,y:a})=>o`<g class="${r&&`stale`}" transform="translate(${i} ${a})">
<title>${t} (${e})</title><rect width="${u}" height="${d}" rx="6"/>
<text x="10" y="19">${v(t)}</text><text class="detail" x="10" y="36">${v(n)}</text></g>`)}</svg></div>`}function b({title:e,path:t,stale:n}){return n&&o`<li>${c(`warn`,`stale`)} ${e} <span class="quiet">(<code>${t}</code>): <code>${n.origin}</code> ${h[n.cause]}.</span></li>`}function x(e){let t=g(e),n=e.records.filter(e=>e.stale);return o`<p class="quiet">An arrow leads from a source to a record that rests on it. The number is the record's stability.</p>
${t.length>0&&y(_(t.slice(0,150),e.edges),e.edges)}
${l(t.length,150,`further records and files`)}
<ul class="plain">${n.slice(0,150).map(b)}</ul>${l(n.length,150,`further stale records`)}`}const S=2e3,C={error:`bad`,review:`ask`,warning:`warn`},w={done:`good`,failed:`bad`,pending:`quiet`},T={outside:[`bad`,`outside the scope`],inside:[`good`,`in scope`],test:[`quiet`,`test file`],free:[`quiet`,`no contract`],exempt:[`quiet`,`needs no scope`]};function E(t){return o`<ul class="plain">${t.map(t=>o`<li><code>${e.T(t)}</code></li>`)}</ul>`}function D(e,{report:t,taskDetails:n}){let{scope:r=[],verify:i}=n.find(({contract:t,id:n})=>t===e.contract&&n===e.id)??{},a=t.commands.filter(({tasks:t})=>t.includes(e.id)),s=new Set(t.findings.filter(({tasks:t})=>t?.includes(e.id)).map(({rule:e})=>e));return o`<article class="card ${w[e.status]}">
<h4>${c(w[e.status],e.status)} ${e.id} ${e.desc}</h4>
<dl>
<dt>Scope</dt><dd>${r.map(e=>o`<code>${e}</code> `)}</dd>
<dt>Verify</dt><dd><code>${i}</code></dd>
<dt>Evidence</dt><dd>${a.length>0?E(a):`No command ran for this task.`}</dd>
${s.size>0&&o`<dt>Findings</dt><dd>${[...s].join(`, `)}</dd>`}
</dl></article>`}function O(e){let{contracts:n,tasks:r,commands:i}=e.report,a=i.filter(e=>e.tasks.length===0);return o`${n.length===0&&o`<p class="quiet">No contract governs this change.</p>`}
${n.map(({name:n,goal:i,trust:a})=>o`<h3>${t.V(i)||n}</h3><p class="quiet">Contract ${n}, trust: ${a}</p>
${r.filter(({contract:e})=>e===n).map(t=>D(t,e))}`)}
${a.length>0&&o`<h3>Commands for the whole change</h3>${E(a)}`}`}function k(t){let r=e.R(t).map(({mark:e,text:t})=>{let r=`${e} ${(0,n.stripVTControlCharacters)(t)}
`;return e===` `?r:e===`-`?o`<del>${r}</del>`:o`<ins>${r}</ins>`});return r.length>0&&o`<figure class="output"><figcaption>Before and after</figcaption><pre>${r}</pre></figure>`}function A(t,r,i){let{rule:a,message:l,output:u,remedy:d}=t;return o`<article class="card ${r}">
<h3>${c(r,i)} ${a} <code>${e.k(t)}</code></h3>
<p>${s(l)}</p>
${k(t)}
${((e,t)=>!!t&&o`<figure class="${`output`}"><figcaption>${e}</figcaption><pre>${(0,n.stripVTControlCharacters)(t)}</pre></figure>`)(`Output`,u)}${r!==`good`&&o`<p class="quiet">${s(d)}</p>`}</article>`}function j({heading:e,findings:t}){return o`<h3>${e}</h3>${t.slice(0,300).map(e=>A(e,`good`,`accepted`))}
${l(t.length,300,`further accepted findings`)}`}function M(t){let{findings:n,approved:r}=t,i=e.H(t);return n.length+r.length+i.length===0?o`<p class="quiet">There are no findings.</p>`:o`${n.slice(0,300).map(e=>A(e,C[e.level],e.level))}
${l(n.length,300,`further findings`)}
${r.slice(0,300).map(e=>A(e,`good`,`approved by ${e.by}`))}
${l(r.length,300,`further approved findings`)}
${i.map(j)}`}function N(e){return e.length===0?o`<p class="quiet">No file changed.</p>`:o`<table><thead><tr><th>File</th><th class="number">Lines</th><th>Scope</th></tr></thead>
<tbody>${Object.keys(T).flatMap(t=>e.filter(e=>e.place===t)).slice(0,S).map(({path:e,verb:t,lines:n,place:r,tasks:i})=>{let[a,s]=T[r];return o`<tr><td><code>${e}</code>${t!==`changed`&&o` <span class="quiet">${t}</span>`}</td>
<td class="number">${n}</td><td>${c(a,r===`inside`?`in ${i.join(`, `)}`:s)}</td></tr>`})}</tbody></table>${l(e.length,S,`further files`)}`}var P=`:root {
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
`;const F={done:`good`,blocked:`bad`,waiting:`warn`,"in-review":`ask`};function I({kind:e,at:t,task:n,state:r,summary:i,evidence:a,next:s}){let l=e===`handoff`?`bad`:F[r]??`quiet`;return o`<li class="${l}">
<p class="quiet"><time datetime="${t}">${t.slice(0,16).replace(`T`,` `)} UTC</time> · ${n}
${c(l,e===`handoff`?`handoff`:r)}</p>
<p>${i}</p>
${a.map(e=>o`<p class="quiet">Evidence: ${e}</p>`)}
${s&&o`<p class="quiet">Next: ${s}</p>`}</li>`}const L={pass:[`good`,`Pass`],fail:[`bad`,`Fail`],review:[`ask`,`Needs review`],error:[`bad`,`Could not judge`]};function R(t){let{waiver:n,approval:r,contracts:i}=t;if(n)return o`<p class="quiet">A person waives with: <code>${e.q} ${n} REASON</code></p>`;let a=i.flatMap(e.M).join(`
`);return r.length>0&&o`<p class="quiet">${e.O(t)} <code>${`/agent-gate approve`} ${r.join(` `)}</code></p>
${a!==``&&o`<figure class="output"><figcaption>That approves these terms</figcaption><pre>${a}</pre></figure>`}`}function z(n){let{verdict:r,done:i,mode:a,change:l,next:u,notes:d}=n,[f,p]=L[r];return o`<header class="card ${f}">
<p class="quiet">agent-gate · ${l&&`${l.branch??`The change`} against ${l.base}, ${t.L(l.files,`file`)}`} · tree <code>${l?.tree.slice(0,12)}</code></p>
<h1>${p}${i&&`: the work is done`}${a===`observe`&&r!==`pass`&&` (observe mode: not enforced)`}</h1>
${e.V(n.findings).handoffs.map(({message:e})=>o`<p>${c(`warn`,`task.blocked`)} ${e}</p>`)}
${n.evidence&&o`<p>${s(e.B(n.evidence).join(` `))}</p>`}
<p>${s(u)}</p>
${d.map(e=>o`<p class="quiet">${s(e)}</p>`)}
${R(n)}
</header>`}function B(e){var t;let{report:n,files:r,worklog:i,graph:a}=e,s=[[`Tasks`,n.tasks.length,O(e)],[`Findings`,n.findings.length,M(n)],[`Files`,r.length,N(r)]];i.length>0&&s.push([`Worklog`,i.length,(t=i,o`<p class="quiet">Newest first. These are the writers' own words; the verdict does not rest on them.</p>
<ol class="timeline">${t.slice(-200).reverse().map(I)}</ol>${l(t.length,200,`older entries`)}`)]);let c=/* @__PURE__ */ new Set([...a.edges.map(({to:e})=>e),...a.records.flatMap(e=>e.stale?e.path:[])]);return c.size>0&&s.push([`Provenance`,c.size,x(a)]),s}exports.formatPage=function(t){let n=e.F(`person`,t.report),i=B({...t,report:n});return o`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${L[n.verdict][1]} · ${n.change?.branch??`change`} · agent-gate</title>
<style>${new r(P)}</style>
</head>
<body>
${z(n)}
<nav>${i.map(([e,t])=>o`<a href="#${e.toLowerCase()}">${e} <span class="quiet">${t}</span></a>`)}</nav>
<main>${i.map(([e,,t])=>o`<section id="${e.toLowerCase()}"><h2>${e}</h2>${t}</section>`)}</main>
</body>
</html>
`.text};