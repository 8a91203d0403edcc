"use strict";const e=require("./cleanup.cjs");let t=require("node:util");var n=class{text;constructor(e){this.text=e}};const r=/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function i(e){return e instanceof n?e.text:typeof e==`object`?e.map(i).join(``):e===!1||e===void 0?``:`${e}`.replace(r,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function a(e,...t){return new n(e.map((e,n)=>e+i(t[n])).join(``))}function o(e){return a`${e.split(/`([^`]+)`/).map((e,t)=>t%2?a`<code>${e}</code>`:e)}`}function s(e,t){return a`<span class="badge ${e}">${t}</span>`}function c(e,t,n){return e>t&&a`<p class="quiet">${e-t} ${n} are not shown.</p>`}const[l,u,d,f,p]=[230,46,280,58,30],m={changed:`changed`,missing:`is gone`,expired:`has expired`};function h({files:e,records:t,edges:n}){let r=new Set(n.flatMap(({from:e,to:t})=>[e,t]));return[...e.map(({path:e,state:t})=>({path:e,title:e.length>p?`…${e.slice(1-p)}`:e,detail:t===`current`?`file`:`file · ${t}`,stale:t!==`current`})),...t.map(({path:e,title:t,type:n,stability:r,stale:i})=>({path:e,title:t,detail:`${n} · ${r.toFixed(2)}${i?` · stale`:``}`,stale:i!==void 0}))].filter(({path:e})=>r.has(e)).sort((e,t)=>Number(t.stale)-Number(e.stale))}function g(e,t){let n=new Map(e.map(e=>[e.path,e])),r=/* @__PURE__ */ new Map,i=/* @__PURE__ */ new Set,a=/* @__PURE__ */ new Map,o=e=>{let s=n.get(e);if(!s||i.has(e))return r.get(e);i.add(e);let c=t.filter(({to:t})=>t===e).flatMap(({from:e})=>o(e)??[]),l=Math.max(-d,...c.map(e=>e.x))+d,u=Math.max(a.get(l)??0,c[0]?.y??0);return a.set(l,u+f),r.set(e,{...s,x:l,y:u}).get(e)};for(let{path:t}of e)o(t);return r}function _(e){let t=[...e];return t.length>p?`${t.slice(0,p-1).join(``)}…`:e}function v(e,t){let n=[...e.values()],r=Math.max(...n.map(({x:e})=>e))+l+2,i=Math.max(...n.map(({y:e})=>e))+u+2;return a`<div class="scroll" tabindex="0"><svg role="img" aria-label="Records and their sources" width="${r}" height="${i}" viewBox="-1 -1 ${r} ${i}">${t.map(({from:t,to:n,stale:r})=>{let[i,o]=[e.get(t),e.get(n)];if(!i||!o)return!1;let[s,c,f]=[i.x+l,i.y+u/2,o.y+u/2],p=(d-l)/2;return a`<path class="${r&&`stale`}" d="M${s} ${c}C${s+p} ${c} ${o.x-p} ${f} ${o.x} ${f}m-6 -4l6 4l-6 4"/>`})}${n.map(({path:e,title:t,detail:n,stale:r,x:i,y:o})=>a`<g class="${r&&`stale`}" transform="translate(${i} ${o})">
<title>${t} (${e})</title><rect width="${l}" height="${u}" rx="6"/>
<text x="10" y="19">${_(t)}</text><text class="detail" x="10" y="36">${_(n)}</text></g>`)}</svg></div>`}function y({title:e,path:t,stale:n}){return n&&a`<li>${s(`warn`,`stale`)} ${e} <span class="quiet">(<code>${t}</code>): <code>${n.origin}</code> ${m[n.cause]}.</span></li>`}function b(e){let t=h(e),n=e.records.filter(e=>e.stale);return a`<p class="quiet">An arrow leads from a source to a record that rests on it. The number is the record's stability.</p>
${t.length>0&&v(g(t.slice(0,150),e.edges),e.edges)}
${c(t.length,150,`further records and files`)}
<ul class="plain">${n.slice(0,150).map(y)}</ul>${c(n.length,150,`further stale records`)}`}const x=2e3,S={error:`bad`,review:`ask`,warning:`warn`},C={done:`good`,failed:`bad`,pending:`quiet`},w={outside:[`bad`,`outside the scope`],inside:[`good`,`in scope`],test:[`quiet`,`test file`],free:[`quiet`,`no contract`],exempt:[`quiet`,`needs no scope`]};function T(t){return a`<ul class="plain">${t.map(t=>a`<li><code>${e.i(t)}</code></li>`)}</ul>`}function E(e,{report:t,terms:n}){let{scope:r=[],verify:i}=n.find(({contract:t,id:n})=>t===e.contract&&n===e.id)??{},o=t.commands.filter(({tasks:t})=>t.includes(e.id)),c=new Set(t.findings.filter(({tasks:t})=>t?.includes(e.id)).map(({rule:e})=>e));return a`<article class="card ${C[e.status]}">
<h4>${s(C[e.status],e.status)} ${e.id} ${e.desc}</h4>
<dl>
<dt>Scope</dt><dd>${r.map(e=>a`<code>${e}</code> `)}</dd>
<dt>Verify</dt><dd><code>${i}</code></dd>
<dt>Evidence</dt><dd>${o.length>0?T(o):`No command ran for this task.`}</dd>
${c.size>0&&a`<dt>Findings</dt><dd>${[...c].join(`, `)}</dd>`}
</dl></article>`}function D(e){let{contracts:t,tasks:n,commands:r}=e.report,i=r.filter(e=>e.tasks.length===0);return a`${t.length===0&&a`<p class="quiet">No contract governs this change.</p>`}
${t.map(({name:t,goal:r,trust:i})=>a`<h3>${r||t}</h3><p class="quiet">Contract ${t}, trust: ${i}</p>
${n.filter(({contract:e})=>e===t).map(t=>E(t,e))}`)}
${i.length>0&&a`<h3>Commands for the whole change</h3>${T(i)}`}`}function O(n,r,i){let{rule:c,message:l,before:u,after:d,output:f,remedy:p}=n,m=(e,n)=>!!n&&a`<figure class="${e.toLowerCase()}"><figcaption>${e}</figcaption><pre>${(0,t.stripVTControlCharacters)(n)}</pre></figure>`;return a`<article class="card ${r}">
<h3>${s(r,i)} ${c} <code>${e.c(n)}</code></h3>
<p>${o(l)}</p>
${!!(u||d)&&a`<div class="pair">${m(`Before`,u)}${m(`After`,d)}</div>`}
${m(`Output`,f)}${r!==`good`&&a`<p class="quiet">${o(p)}</p>`}</article>`}function k({findings:e,approved:t}){return e.length+t.length===0?a`<p class="quiet">There are no findings.</p>`:a`${e.slice(0,300).map(e=>O(e,S[e.level],e.level))}
${c(e.length,300,`further findings`)}
${t.slice(0,300).map(e=>O(e,`good`,`approved by ${e.by}`))}
${c(t.length,300,`further approved findings`)}`}function A(e){return e.length===0?a`<p class="quiet">No file changed.</p>`:a`<table><thead><tr><th>File</th><th class="number">Lines</th><th>Scope</th></tr></thead>
<tbody>${Object.keys(w).flatMap(t=>e.filter(e=>e.place===t)).slice(0,x).map(({path:e,verb:t,lines:n,place:r,tasks:i})=>{let[o,c]=w[r];return a`<tr><td><code>${e}</code>${t!==`changed`&&a` <span class="quiet">${t}</span>`}</td>
<td class="number">${n}</td><td>${s(o,r===`inside`?`in ${i.join(`, `)}`:c)}</td></tr>`})}</tbody></table>${c(e.length,x,`further files`)}`}var j=`:root {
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
.before {
  --tone: var(--bad);
}
.after {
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

.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: 0 0.7rem;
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
`;const M={done:`good`,blocked:`bad`,waiting:`warn`,"in-review":`ask`};function N({kind:e,at:t,task:n,state:r,summary:i,evidence:o,next:c}){let l=e===`handoff`?`bad`:M[r]??`quiet`;return a`<li class="${l}">
<p class="quiet"><time datetime="${t}">${t.slice(0,16).replace(`T`,` `)} UTC</time> · ${n}
${s(l,e===`handoff`?`handoff`:r)}</p>
<p>${i}</p>
${o.map(e=>a`<p class="quiet">Evidence: ${e}</p>`)}
${c&&a`<p class="quiet">Next: ${c}</p>`}</li>`}const P={pass:[`good`,`Pass`],fail:[`bad`,`Fail`],review:[`ask`,`Needs review`],error:[`bad`,`Could not judge`]};function F(t){let{verdict:n,done:r,mode:i,change:s,next:c,notes:l,approval:u}=t,[d,f]=P[n];return a`<header class="card ${d}">
<p class="quiet">agent-gate · ${s&&`${s.branch??`The change`} against ${s.base}, ${e.d(s.files,`file`)}`} · tree <code>${s?.tree.slice(0,12)}</code></p>
<h1>${f}${r&&`: the work is done`}${i===`observe`&&n!==`pass`&&` (observe mode: not enforced)`}</h1>
<p>${o(c)}</p>
${l.map(e=>a`<p class="quiet">${o(e)}</p>`)}
${u.length>0&&a`<p class="quiet">${e.s(t)} <code>/agent-gate approve ${u.join(` `)}</code></p>`}
</header>`}function I(e){var t;let{report:n,files:r,worklog:i,graph:o}=e,s=[[`Tasks`,n.tasks.length,D(e)],[`Findings`,n.findings.length,k(n)],[`Files`,r.length,A(r)]];i.length>0&&s.push([`Worklog`,i.length,(t=i,a`<p class="quiet">Newest first. These are the writers' own words; the verdict does not rest on them.</p>
<ol class="timeline">${t.slice(-200).reverse().map(N)}</ol>${c(t.length,200,`older entries`)}`)]);let l=/* @__PURE__ */ new Set([...o.edges.map(({to:e})=>e),...o.records.flatMap(e=>e.stale?e.path:[])]);return l.size>0&&s.push([`Provenance`,l.size,b(o)]),s}exports.formatPage=function(e){let{report:t}=e,r=I(e);return a`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${P[t.verdict][1]} · ${t.change?.branch??`change`} · agent-gate</title>
<style>${new n(j)}</style>
</head>
<body>
${F(t)}
<nav>${r.map(([e,t])=>a`<a href="#${e.toLowerCase()}">${e} <span class="quiet">${t}</span></a>`)}</nav>
<main>${r.map(([e,,t])=>a`<section id="${e.toLowerCase()}"><h2>${e}</h2>${t}</section>`)}</main>
</body>
</html>
`.text};