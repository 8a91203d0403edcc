"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./contracts.cjs"),r=require("./judge.cjs"),i=require("./git.cjs"),a=require("./sparse.cjs"),o=require("./engine.cjs"),s=require("./project-root.cjs");let c=require("node:fs");const l=require("./tools-execution.cjs"),u=require("./config.cjs");let d=require("node:buffer");const f=require("./encode.cjs"),p=require("./probe.cjs");let m=require("node:os");const h=require("./jsonc.cjs"),g=require("./agents.cjs"),_=require("./ignore.cjs");let v=require("node:zlib");const y=require("./package.cjs"),b=require("./projects.cjs"),x=require("./program.cjs"),ee=require("./detect.cjs"),S=[`pre-commit`,`pre-push`],C=`${i.q}/hooks`,w=`agent-gate`,te=Object.entries({"run.sh":`#!/bin/sh
# Finds agent-gate and runs it with these arguments. It never downloads anything, and it fails if it finds nothing.

subcommand=\${1-}

stop() {
  printf 'agent-gate: %s\\n' "$@" >&2
  # While the gate is on trial, a teammate who has not installed it can go on working.
  if [ "$subcommand" = hook ] && git grep -qE "^mode: *[\\"']?observe" HEAD -- ':/.agent-gate/config.y*ml' 2>/dev/null; then
    echo 'agent-gate: in observe mode that stops nothing.' >&2
    exit 0
  fi
  exit 2
}

no_node() {
  stop 'Node.js was not found, so nothing was checked.' \\
    'Install Node.js 20 or later. If this program starts without your PATH, run this in a terminal:' \\
    "  git config agent-gate.node \\"\\$(command -v node)\\""
}

# Editors and git clients often start without the PATH that a version manager sets up.
if ! command -v node >/dev/null 2>&1 && node=$(git config agent-gate.node); then
  PATH=$(dirname "$node"):$PATH
fi

run_if_there() {
  [ -f "$cli" ] || return 0
  command -v node >/dev/null 2>&1 || no_node
  exec node "$cli" "$@"
}

# The package that this script is in, then the project's own copy.
for cli in "$(dirname "$0")/../dist/cli.cjs" node_modules/agent-gate/dist/cli.cjs; do run_if_there "$@"; done
# A new worktree has no node_modules, so it borrows from the first one.
for folder in "$(git rev-parse --show-toplevel 2>/dev/null)" "$(git rev-parse --git-common-dir 2>/dev/null)/.."; do
  cli=$folder/node_modules/agent-gate/dist/cli.cjs
  run_if_there "$@"
done

if command -v agent-gate >/dev/null 2>&1; then
  command -v node >/dev/null 2>&1 && exec agent-gate "$@"
  agent-gate "$@"
  status=$?
  [ "$status" = 127 ] && no_node
  exit "$status"
fi

cli=$(git config agent-gate.cli)
run_if_there "$@"
# A version manager keeps a global agent-gate beside Node, so both go missing together.
command -v node >/dev/null 2>&1 || no_node
stop 'the gate was not found, so nothing was checked.' \\
  "Install this project's dependencies, or put agent-gate on PATH, or say where it is:" \\
  '  git config agent-gate.cli /path/to/agent-gate/dist/cli.cjs'
`,"pre-commit":`#!/bin/sh
# Git's pre-commit hook. Another hook can source it, after setting agent_gate_hooks to this folder.

# CI jobs call \`pre-commit run --all-files\` to lint. Git names an index only when a commit is being made.
if [ -n "\${CI-}" ] && [ -n "\${PRE_COMMIT-}" ] && [ -z "\${GIT_INDEX_FILE-}" ]; then
  echo 'agent-gate: no commit is being made, so nothing was checked.' >&2
else
  sh "\${agent_gate_hooks:-$(dirname "$0")}/run.sh" hook pre-commit || exit
fi
`,"pre-push":`#!/bin/sh
# Git's pre-push hook. Another hook can source it, after setting agent_gate_hooks to this folder.

agent_gate_refs=$(cat)
printf '%s\\n' "$agent_gate_refs" | sh "\${agent_gate_hooks:-$(dirname "$0")}/run.sh" hook pre-push -- "$@" || exit

# The rest of a hook that sources this one reads the same refs.
[ -z "$agent_gate_refs" ] || exec <<REFS
$agent_gate_refs
REFS
`}),ne=`scripts that find the gate and run it`;function T(e,t){return`agent_gate_hooks=${t?C:`$(git rev-parse --git-common-dir)/${w}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const E=`.before-agent-gate`,D=e=>(0,t.join)((0,t.dirname)(e)+E,(0,t.basename)(e)),O=e=>S.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function k(e){let t=(0,c.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,c.readlinkSync)(e)}`:`file ${t.ino}`)}function re(e){let n=(0,t.dirname)(e);(0,c.mkdirSync)(n+E,{recursive:!0});for(let e of process.platform===`win32`?[]:o.y(n)){let r=D((0,t.join)(n,e));O(e)||/\.(sample|tmp)$/.test(e)||k(r)||(0,c.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}k(D(e))||((0,c.lstatSync)(e).isSymbolicLink()?(0,c.symlinkSync)((0,c.readlinkSync)(e),D(e)):(0,c.linkSync)(e,D(e)))}function ie(e){if(!O((0,t.basename)(e))||!k(D(e)))return!1;(0,c.renameSync)(D(e),e);let n=(0,t.dirname)(e)+E;return o.y(n).filter(e=>O(e)||!(0,c.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,c.rmSync)(n,{recursive:!0}),!0}function A(e){return(0,c.existsSync)(e)?(0,c.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(A((0,t.dirname)(e)),(0,t.basename)(e))}function ae({root:e},n){return o.b(e,(0,t.resolve)(e,n))??n}function j({root:e,commonDir:n},{path:r,displaces:i}){let a=(0,t.resolve)(e,r),s=i?(0,t.join)(A((0,t.dirname)(a)),(0,t.basename)(a)):A(a),c=o.b(A(n),s)!==void 0;return((0,t.isAbsolute)(r)?c:!c&&o.b(e,s))?s:void 0}function oe(e){let t=e&&o.P(e);return t&&f.r(t)?t.replaceAll(`\r
`,`
`):t}function se(e,t){if((0,d.isUtf8)(e)&&!e.includes(0))return;let n=o.U(e)??1;throw new o.G(`${t}:${n}: The file is not UTF-8 text. Save it as UTF-8, and run the command again.`)}function M(e,t){let n=j(e,t),r=n===void 0||t.displaces?void 0:oe(o.x(n));return r===void 0?`absent`:t.standing(r)}function N(e){!(0,c.existsSync)(e)||o.y(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,c.rmdirSync)(e),N((0,t.dirname)(e)))}function ce(e,n){let r=n.flatMap(t=>j(e,t)??[]);for(let e of new Set(r.map(t.dirname)))o.p(e)}const le=e=>process.platform!==`win32`&&!((0,c.statSync)(e).mode&64);function ue(e,n,r,i){let{executable:a,displaces:s}=i;if(r===void 0){o.f(e,n),ie(e)||(0,c.rmSync)(e,{force:!0}),N((0,t.dirname)(e));return}s&&(o.f(e,n),re(e));let l=s||!(0,c.lstatSync)(e,{throwIfNoEntry:!1});o.d(e,n,r,a&&l?493:void 0),a&&le(e)&&(0,c.chmodSync)(e,493)}function de(e,t,n,r){let i=o.x(t),a=n.some(({displaces:e})=>e)?void 0:i,s=oe(a),l;for(let e of n){let n=s===void 0?`absent`:e.standing(s),i=r(e,n,s),a=n===`intact`&&e.wanted&&e.executable&&le(t);(i!==s||a)&&(l=e),s=i}if(!l)return;let[u,d]=[l,ae(e,t)];if(u.displaces){let e=t;if(![void 0,k(e)].includes(k(D(e))))throw new o.G(`${e} has to be set aside, and an older hook is in ${D(e)}. Remove one of the two.`)}else if(i)se(i,d);else if((0,c.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new o.G(`${d} is a folder, and the gate needs a file there. Move it away.`);let p=s===void 0?void 0:f.t(a??Buffer.alloc(0),s);return{verb:s===void 0?`remove`:i===void 0?`create`:`change`,target:d,purpose:u.purpose,take:()=>ue(t,i,p,u)}}function et(e,t,n){let r=/* @__PURE__ */ new Map;for(let i of t){let t=j(e,i);if(t!==void 0)r.set(t,[...r.get(t)??[],i]);else if(n(i,`absent`,void 0)!==void 0)throw new o.G(`${i.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>de(e,t,r,n)??[])}const tt=/^(change_?log|changes|history|news|release[-_]?notes)(\.(md|rst|txt|adoc))?$/i,nt=[`.changeset`,`.changes`,`changelog.d`,`changelog`,`changes`,`news`,`newsfragments`,`releasenotes`],rt=[`docs`,`doc`],it=[`packages`,`crates`],at=[`.md`,`.mdx`,`.rst`,`.adoc`];function ot(e,n){if(!l.B((0,t.join)(e,n)))return[];let r=(0,c.readdirSync)((0,t.join)(e,n),{withFileTypes:!0}),i=r.filter(e=>e.isDirectory()).flatMap(({name:r})=>o.y((0,t.join)(e,n,r))),a=new Set([...r.map(({name:e})=>e),...i].map(e=>(0,t.extname)(e)));return at.filter(e=>a.has(e)).map(e=>`${n}/**/*${e}`)}function st(e){let n=o.y(e).filter(n=>tt.test(n)&&!l.B((0,t.join)(e,n))),r=it.filter(n=>l.B((0,t.join)(e,n))&&o.y((0,t.join)(e,n)).some(r=>(0,c.existsSync)((0,t.join)(e,n,r,`CHANGELOG.md`)))),i=l.B((0,t.join)(e,`.changeset`))?[`.changeset/**/*.md`]:[],a=[...nt,...rt].flatMap(t=>ot(e,t));return[.../* @__PURE__ */ new Set([...n.sort(),...r.map(e=>`${e}/*/CHANGELOG.md`),...i,...a])]}var ct=(0,t.join)(__dirname,`../assets`,`husky`);const lt=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,ut=/^#!.*\b(ba|da|k|z)?sh\b/,dt=/^[a-z0-9]+(-[a-z0-9]+)+$/;function P(e){try{return(0,c.accessSync)(e,c.constants.X_OK),!0}catch{return!1}}function F(e){return o.y(e).filter(n=>dt.test(n)&&P((0,t.join)(e,n)))}function en(e){let t=o.x(e);return t?o.P(t):``}function tn({root:e,path:n,hook:r,tracked:i,wanted:a}){let o=(0,t.resolve)(e,n),s=(0,c.lstatSync)(o,{throwIfNoEntry:!1}),l=en(o),d=l.includes(`agent-gate:begin`)&&!s?.isSymbolicLink(),f=s?.isFile()&&ut.test(l)&&!l.includes(`�`)&&P(o),p=s!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(l)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${E}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=T(r,i)+(p||l.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${s?`, then your own hook`:``}`;return{...u.c({path:n,purpose:_,wanted:a,content:g,preamble:`#!/bin/sh
`,after:lt}),executable:!0,displaces:p}}function nn(e,n){let r=n===void 0?[]:[...S,...F(n)];return[.../* @__PURE__ */ new Set([...r,...F(e)])].map(a=>{let o=S.find(e=>e===a),s=i.B((0,t.join)(n??``,a));return u.l({path:(0,t.join)(e,a),purpose:o?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(a),executable:!0,content:`#!/bin/sh
${o?T(o,!1):``}[ ! -x ${s} ] || exec ${s} "$@"
`})})}const rn=`.husky`,an=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function on(e){return[`.gitignore`,`h`,`husky.sh`,...an].filter(n=>!(0,c.existsSync)((0,t.join)(e,`_`,n)))}const sn=`#!/usr/bin/env sh
. "$(dirname "$0")/h"`;function cn(){return{".gitignore":`*`,h:o.C(ct),"husky.sh":``}}function ln(e){let n=cn();for(let r of on(e)){let i=n[r];o.m((0,t.join)(e,`_`,r),i??sn,i===void 0?493:void 0)}}function un(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function dn({root:e,commonDir:n}){return[e,(0,t.dirname)(n)].some(e=>(0,c.existsSync)((0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)))}function er(e,n){let r=un().split(t.delimiter);return dn(e)||r.some(e=>(0,c.existsSync)((0,t.join)(e,`agent-gate`)))?[]:[{key:`agent-gate.cli`,value:(0,c.realpathSync)(n),purpose:`where the hooks find the gate`}]}const I=`agent-gate.added`;async function tr(e){let t=i.D(await e([`config`,`--show-scope`,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function nr(e,t){return i.D(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function rr(e,{key:t,value:n}){return(await nr(e,t)).at(-1)===n}async function ir(e,{key:t,value:n}){let r=`${t}=${n}`;(await nr(e,I)).includes(r)||await e([`config`,`--local`,`--add`,I,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const L=`agent-gate`,ar=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),or={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function sr(e){return ar.find(n=>(0,c.existsSync)((0,t.join)(e,n)))}function cr(e,n){let r=o.C((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return u.a(n,r);try{return l.$(r)}catch(e){throw new o.G(`${n} is not valid: ${o.K(e)}`)}}function lr(e,n){let r=sr(e);if(!r)return[];let i=`${u.s(cr(e,r),[`source_dir`])??`.lefthook`}`,a=S.map(e=>u.l({path:t.posix.join(i,e,L),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${T(e,!0)}`})),o=`runs the gate`,s=r.endsWith(`.toml`)?[u.c({path:r,purpose:o,wanted:n.length>0,content:(e=``)=>S.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${L}]`)).map(e=>l.Q({[e]:{scripts:{[L]:or[e]}}}).replace(/\n*$/,`
`)).join(``)})]:S.map(e=>u.o({path:r,purpose:o,wanted:n.includes(e),place:()=>[e,`scripts`,L],value:or[e]}));return[...a,...s]}function ur(e){if(!r.Kt(e))return[];let t=[e.commands,e.scripts].filter(r.Kt).flatMap(Object.keys),n=[e.jobs].flat().filter(r.Kt);return[...t,...n.flatMap(e=>[`${e.name??e.run??e.script}`,...ur(e.group)])]}const R=`.pre-commit-config.yaml`,z=`agent-gate`;function dr(e,t){let n=u.s(e,[t]);return Array.isArray(n)?n:[]}const B=e=>dr(e,`hooks`).map(e=>u.s(e,[`id`]));function ei(e){return{repo:`local`,hooks:[{id:z,name:z,entry:`sh ${C}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function ti(e){let t=await i.j([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function ni(e,n){if(!(0,c.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=dr(e,`repos`),n=t.findIndex(e=>B(e).includes(z));return[`repos`,n<0?t.length:n]},i=u.o({path:R,purpose:`runs the gate on commit`,wanted:n,place:r,value:ei(await ti(e)),variants:[`commit`,`pre-commit`].map(ei)}),a=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=u.a(R,e),a=u.s(n,r(n));return u.s(a,[`repo`])===`local`&&B(a).length===1?t:`theirs`};return[{...i,standing:a}]}const ri=/^[ \t]+(?=")/m,ii=/^[ \t]*/,ai=/^\n[ \t]*/;function V(e){let[t,n]=e.children??[];if(e.type===`property`&&t&&n)return{...V(n),key:t.value,start:e.offset};let r=(e.children??[]).map(V),i=e.value;return e.type===`array`&&(i=r.map(e=>e.value)),e.type===`object`&&(i=Object.fromEntries(r.map(e=>[e.key,e.value]))),{start:e.offset,valueStart:e.offset,end:e.offset+e.length,value:i,children:r}}function H(e,t){let{root:n,errorOffset:r,isTooDeep:i}=h.r(t,100);if(i)throw new o.G(`${e} is nested more than 100 levels deep, so it was not edited.`);if(n&&r===void 0)return V(n);let a=t.trimEnd().slice(0,r).split(`
`).length;throw new o.G(`${e}:${a}: This is not valid JSON. Mend it, and run the command again.`)}function oi(e){return[...h.n(e)].filter(h.t).length}function U(e,t){return e?.children.findLast(e=>e.key===t)}function si(e,t,n){return e.slice(0,t)+n+e.slice(t)}function W(e,t,n,r){let i=ri.exec(e)?.[0]??`  `,a=function(e,t){let n=e.lastIndexOf(`
`,t)+1;return ii.exec(e.slice(n))?.[0]??``}(e,t.valueStart),o=`
${(r===void 0?``:`${JSON.stringify(r)}: `)+JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1);return s?si(e,s.end,`,${o}`):si(e,t.valueStart+1,`${o}
${a}`)}function ci(e){for(let t of h.n(e)){if(t.text===`,`)return e.slice(0,t.offset)+e.slice(t.offset+1);if(!h.t(t))break}return e}function G(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=r?.end??t.valueStart+1,a=ci(e.slice(i,n.start)),o=a.trim()===``?``:a,s=e.slice(n.end);return r||(s=ci(s)),t.children.length===1&&(s=s.replace(ai,``)),e.slice(0,i)+o+s}const K=`package.json`,q=`agent-gate init --local || exit 0`,li=` && (${q})`,ui=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function di(e=`{}`){if(e.includes(q))return e;let t=H(K,e),n=U(t,`scripts`);if(!r.Kt((n??t).value))throw new o.G(`${K} and its \`scripts\` must be objects.`);if(!n)return W(e,t,{prepare:q},`scripts`);let i=U(n,`prepare`);if(!i)return W(e,n,q,`prepare`);let a=JSON.stringify(i.value?i.value+li:q);return e.slice(0,i.valueStart)+a+e.slice(i.end)}function ea(e){let t=H(K,e),n=U(t,`scripts`),r=U(n,`prepare`);return!n||r?.value!==q?e.replace(li,``):n.children.length>1?G(e,n,r):G(e,t,n)}const ta=`${w}/active`,na={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function ra({root:e,commonDir:n},r){let i=await tr(r),a=i.own?.replaceAll(`\\`,`/`).endsWith(ta)?void 0:i.own,s=a??i.shared,c=A(s===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,s||m.devNull)),l=o.b(A(n),c)!==void 0,u=l?void 0:o.b(e,c),d=l&&s!==void 0&&!(0,t.isAbsolute)(s);return l||u?{folder:c,tracked:u,onlyHere:d,kind:s===void 0?`default`:`chosen`}:{folder:c,kind:a===void 0?`shared`:`foreign`}}function ia({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,c.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function aa(e){let t=en(e);return[`lefthook`,`pre-commit`].find(e=>na[e].test(t))}function oa(e,n,r){if(ia(n))return`husky`;let i=n=>(0,c.existsSync)((0,t.join)(e,n)),a=[];sr(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===aa((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function sa(e,{folder:n,tracked:r},i,a){return S.flatMap(o=>{let s=aa((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>tn({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function ca(e,n){let{root:r,commonDir:a,wishes:s}=e,l=await ra(e,n),{folder:d,tracked:f,kind:m}=l,h=function(e){return/"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(o.C((0,t.join)(e,K))??``)}(r),g=m==="default"&&!f&&!h&&F(d).length===0,_=oa(r,l,g),v=ia(l)??(_===`husky`&&g?`.husky`:void 0),y=v!==void 0&&g,b=!v&&(m==="default"||m===`chosen`),x=(0,t.join)(a,ta),ee=[...sa(r,b?l:{folder:(0,t.join)(a,`hooks`),kind:m},_,b),...nn(x,m===`shared`?d:void 0)],E=b&&f!==void 0&&(0,t.basename)(f)===`.husky`,D=e=>aa((0,t.join)(d,e))===`lefthook`||!function(e,n){let r=en((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return P((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(d,e),O=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...te].map(([t,n])=>u.l({path:`${C}/${t}`,purpose:ne,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(_!==`git`||!!f||!!s.agents?.length),...function(e,n){return te.map(([r,i])=>u.l({path:(0,t.join)(e,w,r),purpose:ne,wanted:n,content:i}))}(a,!f&&ee.some(({wanted:e})=>e)),...E?[]:function(e,t){return S.map(n=>u.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:T(n,!0),after:lt}))}(v??`.husky`,_===`husky`),function(e,t,n){let r=i.B(`./${e}/_`),a=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return u.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${a}; } # husky alone runs no hooks in a new worktree
[ -z "\${${p.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:lt})}(E?f:v??`.husky`,_===`husky`||E,E),function(e){return{path:K,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes(q)?`intact`:ui.test(e)?`theirs`:`absent`,install:di,remove:ea}}(h&&_===`git`&&!f||y&&(0,c.existsSync)((0,t.join)(r,`package.json`))),...lr(r,_===`lefthook`?S.filter(D):[]),...await ni(r,_===`pre-commit`),...ee],k=`core.hooksPath`,re=[...y?[{key:k,value:`${rn}/_`,purpose:`git runs husky`}]:[],...m===`shared`?[{key:k,value:x,purpose:`the hooks in ${d} still run`}]:[]],ie=new o.G(`This repository's core.hooksPath leads outside it, to ${d}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:_,files:O,settings:re,husky:v,caveat:l.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${i.B(d)}\`.`:void 0,obstacle:m===`foreign`?ie:void 0}}var la=`// An OpenCode plugin that passes events on to agent-gate.
import { execFile } from 'node:child_process';
import { join } from 'node:path';

const GUARDED = /^(write|edit|multiedit|patch|apply_patch|bash)$/;

export const AgentGate = async ({ client, directory, worktree }) => {
  const briefings = new Map();
  const held = new Set();
  // A session that failed, or that the user interrupted, is not sent back to work.
  const spared = new Set();

  const ask = (hook_event_name, session_id, fields) =>
    new Promise((resolve) => {
      const args = [join(worktree, '.agent-gate/hooks/run.sh'), 'hook', 'opencode'];
      const child = execFile('sh', args, { cwd: directory }, (error, stdout, stderr) => {
        const reply = error ? { notice: stderr || error.message } : JSON.parse(stdout || '{}');
        if (reply.notice) client.tui.showToast({ body: { message: reply.notice, variant: 'warning' } }).catch(() => {});
        resolve(reply);
      });
      child.stdin.on('error', () => {}).end(JSON.stringify({ hook_event_name, session_id, cwd: directory, ...fields }));
    });

  const onIdle = async (id) => {
    if (spared.delete(id) || (await client.session.get({ path: { id } })).data?.parentID) return;
    const { decision, reason } = await ask('session.idle', id, { stop_hook_active: held.delete(id) });
    if (decision !== 'block') return;
    held.add(id);
    await client.session.promptAsync({ path: { id }, body: { parts: [{ type: 'text', text: reason }] } });
  };

  return {
    async 'experimental.chat.system.transform'({ sessionID }, { system }) {
      if (!briefings.has(sessionID)) briefings.set(sessionID, ask('session.created', sessionID));
      const { context } = await briefings.get(sessionID);
      if (context) system.push(context);
    },
    async 'tool.execute.before'({ tool, sessionID }, { args }) {
      if (!GUARDED.test(tool)) return;
      const { decision, reason } = await ask('tool.execute.before', sessionID, { tool_name: tool, tool_input: args });
      if (decision === 'deny') throw new Error(reason);
    },
    async event({ event: { type, properties } }) {
      if (type === 'session.compacted') briefings.delete(properties.sessionID);
      if (type === 'session.error') spared.add(properties.sessionID);
      if (type === 'session.idle') await onIdle(properties.sessionID);
    },
  };
};
`,ua=`## Working under agent-gate

agent-gate decides from git and the test runner whether your work is done. What you report does not count. If
\`agent-gate\` is not on PATH, run \`sh .agent-gate/hooks/run.sh\` in its place.

1. Run \`agent-gate status\` first, and again after a compaction. It shows the tasks, open handoffs and the next action.
   \`agent-gate recall WORD…\` finds what earlier work has learnt.
2. Under a contract, change only the paths in its scope. Add tests freely, but do not weaken, skip or remove existing
   ones, or change how they run.
3. Run \`agent-gate check\`, and do what each finding says. Exit 0 is a pass, 1 a failure, 2 means that it could not
   judge, and 3 that a person must review: say so, and stop.
4. Note progress that someone else would need with \`agent-gate log "SUMMARY" --task ID\`.
5. If the work cannot be done honestly, or a test or the contract is wrong, run \`agent-gate handoff "why"\` and stop.
   That is a good outcome, and a test bent to pass is not.

You may draft a contract with \`agent-gate plan\`. Freezing, approving, the vault and the gate's own settings are for a
person. Never skip the git hooks.
`;const da=`/.agent-gate/hooks/run.sh`;function eo(e,t){return`${t?.projectVariable?`cd "\${${t.projectVariable}:-.}" && `:``}sh "$(git rev-parse --show-toplevel)${da}" hook ${e} || exit 1`}const J=({value:e})=>JSON.stringify(e).includes(`${da}\\" hook `);function Y(e,t){let n=H(e,t),r=U(n,`hooks`),i=r?.children.find(J),a=i?.children.find(J);if(!r||!i||!a)return t;let o=U(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(J)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return Y(e,G(t,s,c))}function to(e,t,n,i){let a=H(e,t),s=U(a,`hooks`),c=U(s,n);if(!r.Kt(a.value)||s&&!r.Kt(s.value)||c&&!Array.isArray(c.value))throw new o.G(`${e} must be an object in which \`hooks.${n}\` is a list. Mend it, and try again.`);return c?W(t,c,i):s?W(t,s,[i],n):W(t,a,{[n]:[i]},`hooks`)}function no(e,t,n,i){let{path:a,defaults:o={}}=n,s=n.hooks(eo(e,n)),c=e=>{if(!e.includes(da))return`absent`;let t=(U(H(a,e),`hooks`)?.children.filter(J)??[]).flatMap(({key:e=``,children:t})=>t.filter(J).map(({value:t})=>[e,t]));if(t.length===0)return`absent`;let n=t.length===Object.keys(s).length&&r.Wt(Object.fromEntries(t))===r.Wt(s),i=oi(Y(a,e))<oi(e);return n&&!i?`intact`:`edited`};return{path:a,purpose:`hooks for ${t}`,wanted:i,standing:c,install(e){if(e!==void 0&&c(e)===`intact`)return e;let t=e?.trim()?Y(a,e):`{}
`;for(let[e,n]of Object.entries(o)){let i=H(a,t);r.Kt(i.value)&&!U(i,e)&&(t=W(t,i,n,e))}return Object.entries(s).reduce((e,[t,n])=>to(a,e,t,n),t)},remove(e){let t=Y(a,e);return!/\/[/*]/.test(t)&&r.Wt(H(a,t).value)===r.Wt(o)?void 0:t}}}const ro={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},io={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function ao({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(g.t,e));if(n===void 0)return g.n.filter(e=>t.includes(e));throw new o.G(`There is no agent "${n}".${i.H(n,g.n)} The agents are ${g.n.join(`, `)}.`)}function oo(e,t){let{title:n,settings:r}=g.t[e];return r?no(e,n,r,t):u.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:la,comment:[`//`]})}async function so({root:e},n){let{title:a,settings:s}=g.t[n],c=`agent.${n}`,l=(s?[s.path,s.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=g.s(o.C((0,t.join)(e,n)));return r?.disableAllHooks===!0||g.o(r?.hooksConfig).enabled===!1});if(l)return{id:c,status:`failed`,message:`${l} switches all hooks off.`,remedy:`Take that setting out.`};let u=await i.j([`sh`,`-c`,eo(n,s)],{cwd:e,env:i.h(e,[...r.B,...r.tt])});return u.exitCode===0&&g.s(`${u.stdout}`)?{id:c,status:`ok`,message:`The hook command of ${a} reaches the gate.`}:{id:c,status:`failed`,message:`The hook command of ${a} fails: ${u.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const co={files(e){let t=ao(e),n=t.map(e=>ro[e]);return[...g.n.map(e=>oo(e,t.includes(e))),...[...new Set(Object.values(ro))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return u.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:ua,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>ao(e).flatMap(e=>io[e]??[]),prove(e){let t=g.n.filter(t=>M(e,oo(t,!1))!==`absent`);return Promise.all(t.map(t=>so(e,t)))}};var lo=/* @__PURE__ */ e.r(_.t(),1),uo=`name: agent-gate
description: Decides from git and the test runner whether a coding agent's work is really done.
branding:
  icon: shield
  color: green

inputs:
  token:
    description: Fetches history, reads approvals and, where it may, writes the status and the comment.
    default: \${{ github.token }}
  vault-key:
    description: The key to the hidden tests. Without it, a task that has some needs review.
  static:
    description: Run no commands, and leave tasks pending.
    default: "false"
  contract:
    description: The name or path of a contract that also governs the change.
  task:
    description: Judge only this task and those that it depends on.
  comment:
    description: Keep one comment on the pull request up to date.
    default: "true"
  role:
    description: "\`judge\` the change, \`confirm\` the result of a job that did, or \`rerun\` the check after an approval. Only the first runs the change's code."
    default: judge
  result:
    description: For \`confirm\`, the \`result\` output of the step that judged.

outputs:
  verdict:
    description: "\`pass\`, \`fail\`, \`review\` or \`error\`."
  done:
    description: "\`true\` when a contract governs, all of its tasks are done and the verdict is \`pass\`."
  tasks:
    description: The ids of the tasks as a JSON array, for a matrix.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF report.
  result:
    description: What a \`confirm\` step in another job needs. Pass it on unread.

runs:
  using: node24
  main: dist/action.cjs
`;const X=`${i.q}/action`,Z=Array.from({length:10},(e,t)=>`bundle-${t}`),es=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${Z.length} }, (_, index) => {
  const text = fs.readFileSync(path.join(process.argv[1], '../bundle-' + index), 'utf8');
  return zlib.brotliDecompressSync(Buffer.from(text.replace(/^#.*/gm, ''), 'base64url'));
});
const archive = Buffer.concat(parts);
const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP, 'agent-gate-'));
let at = archive.indexOf('\\n') + 1;
for (const [name, size] of JSON.parse(archive.subarray(0, at))) {
  fs.mkdirSync(path.join(folder, name, '..'), { recursive: true });
  fs.writeFileSync(path.join(folder, name), archive.subarray(at, (at += size)));
}
modules.createRequire(process.argv[1])(path.join(folder, 'action.cjs'));
`;function ts(){let e=(0,t.join)(__dirname,`..`),n=(0,c.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,c.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,c.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function ns(e){let t;return Z.map((n,i)=>{let a=t=>u.l({...e,path:`${X}/${n}`,content:t}),o=a(``),s=e=>{t??=ts();let n=`# agent-gate ${y.t}, format 1, SHA-256 ${r.qt(t)}
`;if(e?.includes(n)&&o.standing(e)===`intact`)return e;let s=Math.ceil(t.length/Z.length),c={[v.constants.BROTLI_PARAM_QUALITY]:5,[v.constants.BROTLI_PARAM_LGWIN]:24},l=(0,v.brotliCompressSync)(t.subarray(i*s,(i+1)*s),{params:c});return a(`${n}${l.toString(`base64url`)}
`).install(e)};return{...o,install:s}})}function rs(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=uo.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...ns(t),u.l({...t,path:`${X}/.gitattributes`,content:`bundle-* binary linguist-generated
`}),u.l({...t,path:`${X}/.rgignore`,content:`bundle-*
`}),u.l({...t,path:`${X}/main`,content:es,comment:[`//`]}),u.l({...t,path:`${X}/action.yml`,content:n})]}const is=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function as({root:e}){let t=i.O(e,i.g()),n=i.A(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function os(e){let t=await as(e);return t.length>0&&t.every(({host:e})=>is.test(e))}function ss(e){return/^[A-Za-z._][\w./-]*$/.test(e)?e:JSON.stringify(e.replace(/\$\{\{/g,e=>`${e} '${e}' }}`))}function cs({folder:e},t){return t.length===0?``:`- run: ${t.length===1?`${t[0]}
`:`|
${t.map(e=>`    ${e}
`).join(``)}`}${e===`.`?``:`  working-directory: ${ss(e)}
`}`}function ls({folder:e,has:n},{name:r,versionFiles:i}){let a=i.find(n);return a?`- uses: actions/setup-${r}@v6
  with:
    ${r}-version-file: ${ss(t.posix.join(e,a))}
`:``}function us(e,n,r=``){return{folder:n,testCommand:r,has:r=>(0,c.existsSync)((0,t.join)(e,n,r)),read:r=>o.C((0,t.join)(e,n,r))??``}}async function ds(e){let t=await Promise.all(r.tt.flatMap(({ciInstall:e})=>e?.()??[])),n=[...new Set(t.map(({runtime:e})=>e))],i=b.r(e,r.tt),a=us(e,`.`,i.find(({folder:e})=>e===`.`)?.command),o=i.filter(({folder:e})=>e!==`.`).map(({folder:t,command:n})=>us(e,t,n)),s=(e,t)=>e!==a&&t.isWorkspace?.(a)?!1:t.isUsedBy?.(e)??!0,c=e=>n.filter(t=>s(e,t)).map(n=>function(e,t,n){let r=n.filter(e=>e.runtime===t).map(({commands:t})=>t(e)).findLast(e=>e!==void 0)??[];return ls(e,t)+cs(e,[...r,...t.afterInstall??[]])}(e,n,t));return[a,...o].flatMap(c).join(``)}const ec=`agent-gate`,Q=`./${X}`,tc=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`,nc=`hashFiles('${X}/action.yml')`,rc=e=>x.W.map(t=>`contains(github.event.${e}, '${t}')`).join(` || `),ic=e=>e.replace(/^(?=.)/gm,`      `),ac=`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;function oc(e){return`- uses: ${e}
${e===Q?`  if: ${nc} != ''
`:``}`}function sc(e,t){return`name: agent-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  pull_request_review:
    types: [submitted, dismissed]
  issue_comment:
    types: [created, edited, deleted]

permissions: {}

concurrency:
  group: agent-gate-\${{ github.event_name == 'pull_request' && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # Runs the pull request's code, so its token only reads.
  judge:
    if: ${tc}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${ic(function(e,t){let n=`    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${X}'
`;return`- uses: actions/checkout@v7
  with:
    persist-credentials: false
${e&&n}${e}# If your tests need more, add steps here and delete this file's first line.
- id: gate
  uses: ${t}
  with:
    comment: false
`}(e,t))}
  # The check to require. It runs none of that code, judges the diff again, and writes the comment and the status.
  confirm:
    # A skipped job passes a required check, so this one has that name only when it runs.
    name: \${{ (${tc}) && '${ec}' || 'no check' }}
    needs: judge
    if: always() && (${tc})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${ic(function(e){let t=`- name: Until the default branch has the gate, the other job decides
  if: ${nc} == ''
  run: test '\${{ needs.judge.result }}' = success
`;return`${ac}${oc(e)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${e===Q?t:``}`}(t))}
  # Starts the check again when an approval or a waiver is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (
      ${rc(`comment.body`)} ||
      ${rc(`changes.body.from`)}))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${t===Q?`      contents: read
`:``}      pull-requests: read
    steps:
${ic(`${t===Q?`${ac}    sparse-checkout: ${X}
`:``}${oc(t)}  with:
    role: rerun
`)}`}const cc=`.github/workflows/agent-gate.yml`;function lc({wishes:{action:e}}){if(e===void 0||e===Q||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new o.G(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function uc({root:e}){let n=o.C((0,t.join)(e,cc));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(Q)?Q:``)}const dc={files:async function(e){let[t,n]=[lc(e),uc(e)],r=t??n??Q,i=t!==void 0||!await os(e),a=await ds(e.root),o=u.l({path:cc,purpose:`the pull-request check`,wanted:i,content:()=>sc(a,r||Q)}),s=e=>r!==n&&o.standing(e)===`intact`?`absent`:o.standing(e);return[...rs(i&&r===Q),{...o,standing:s}]},advice:function(e){let[n,r]=[lc(e),uc(e)];return r===void 0?[]:[`Once this is merged, make "${ec}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==Q&&(0,c.existsSync)((0,t.join)(e.root,X))&&`The workflow no longer runs ${X}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},$=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],el=[`.github/workflows/`,...$,`${X}/`,`${i.q}/config.*`,i.Z],tl="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function nl({root:e}){return $.find(n=>(0,c.existsSync)((0,t.join)(e,n)))??$[0]}function rl({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new o.G(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function il(e,t){let n=t===nl(e)?rl(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=u.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>el.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function al(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,lo.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function ol(e){if(!(0,c.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=nl(e),r=o.C((0,t.join)(e.root,n))??``,a=(0,c.existsSync)((0,t.join)(e.root,X))?[`${X}/main`]:[],s=[[`the workflows`,cc,`.github/workflows/*.yml`,`.github/workflows/*.yaml`],[`CODEOWNERS`,n],[`the policy`,i.W],[`the Action's copy`,...a]].filter(([,...e])=>e.some(e=>!al(r,e))).map(([e])=>e);return s.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`A pull request could replace the check, as no code owner covers ${s.join(`, `)}.`,remedy:tl}]}const sl=[dc,{files:e=>$.map(t=>il(e,t)),advice:e=>ol(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${tl}`),prove:ol},co];async function cl(e,t={},n={mode:`enforce`}){let r={...await i.o(e),wishes:t},a=i.O(r.root,i.g()),o=await ca(r,a),s=await Promise.all(sl.map(e=>e.files(r)));return{site:r,git:a,hooks:o,files:[u.t(r.root,n),...o.files,...s.flat()]}}async function ll({site:e,git:t}){let n=i.A(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,c.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}const ul=`agent-gate.policy`;async function dl({git:e},t){await e([`config`,`--local`,`--replace-all`,ul,r.qt(t)])}const eu=[C,rn,`package.json`,R,...ar];function tu({site:e},n){return n.flatMap(({path:n})=>!(0,t.isAbsolute)(n)&&o.b(e.root,`${e.root}/${n}`)||[])}function nu(e){return[...eu,...tu(e,e.hooks.files)]}async function ru(e){let{husky:n}=e.hooks;return n?(await ll(e)).flatMap(e=>{let r=(0,t.join)(e,n);return on(r).length>0&&o.b(A(e),A((0,t.join)(r,`_`)))?r:[]}):[]}async function iu(e){return(await ru(e)).map(n=>({verb:`create`,target:ae(e.site,(0,t.join)(n,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>ln(n)}))}function au({site:e}){return i.s(e.root,async e=>{let t=await i.w.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function ou(e){let{git:t}=e;if(await au(e)||i.A(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[a,...o]=new Set([n,r].flatMap(i.A));return!a||o.length>0?[]:[{key:`init.defaultBranch`,value:a.slice(11),purpose:`the base branch`}]}async function su(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...er(n,t),...await ou(e),...i.settings]){if(await rr(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>ir(r,o)})}return a}async function cu({site:e,git:n,files:r}){let a=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(M(e,n))),o=[...new Set(a.map(({path:e})=>`${e}
`))].join(``);return i.A(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function lu(e,{choices:t}){let{site:a}=e,o=await r._t(n.N(a.root)),s=await cu(e),c=[!await au(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,!dn(a)&&`The hooks run the gate that each person has installed, as it is not one of the project's dependencies. Where they find none, they stop git, except in observe mode.`,/git|pre-commit/.test(e.hooks.manager)&&!e.hooks.files.some(({path:e,wanted:t})=>t&&e===`package.json`)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${i.z(s)}. Add them with \`git add -f\`, or other clones go without.`,!o.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",o.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==o.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&o.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all(sl.map(e=>e.advice?.(a)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function uu({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>M(e,t)!==`absent`)))throw new o.G("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports.C=ce,exports.S=M,exports._=function(e){let n=(0,t.join)(e,`_`);return F(n).some(e=>o.C((0,t.join)(n,e))!==sn)},exports.a=cl,exports.b=N,exports.c=ec,exports.d=Z,exports.f=function(e){let n=dr(u.a(R,o.C((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(B);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(z))].join()}},exports.foldersWithoutStubs=ru,exports.g=un,exports.h=async function(e,t){for(let n of[...t.map(e=>e.key),I])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.i=async function({site:e,git:n}){let a=o.C((0,t.join)(e.root,i.W));if(a===void 0)return!1;let[s]=i.A(await n([`config`,`--local`,`--get`,ul],{answers:[1]}));if(s!==void 0)return r.qt(a)===s;let c=ee.t(e.root,r.tt);return[st(e.root),[]].some(e=>a===u.n({mode:`enforce`,test:c,alwaysInScope:e}))},exports.ignoredFiles=cu,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>rr(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&M(e,t)===`absent`)},exports.l=as,exports.m=async function(e){let t=[];for(let n of await nr(e,I)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await rr(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.n=function(e){return[...i.G,...eu,...tu(e,e.files)]},exports.o=ll,exports.p=function(e){let t=sr(e),n=t&&cr(e,t),r=[...S,`post-checkout`].flatMap(e=>ur(u.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==L)].join()}},exports.planInit=async function(e){let{cwd:c,cli:l,wishes:d,local:f}=e,p={...e.choices,alwaysInScope:f?[]:st(s.t(c))},m=await cl(c,d,p),{site:h,hooks:g}=m;if(g.obstacle)throw g.obstacle;f?await a.i(h.root,nu(m),`The hooks cannot run, so nothing is checked.`):await a.i(h.root,function(e){let t=e.files.filter(e=>e.wanted),n=e.site.wishes.owners?$:[];return[...i.G,...nu(e),...n,...tu(e,t)]}(m)),f?uu(m):await r._t(u.i(h.root)?n.N(h.root):{bytesUpTo:()=>Buffer.from(u.n(p))});let _=m.files.filter(({path:e})=>!f||(0,t.isAbsolute)(e));ce(h,_),g.husky&&o.p((0,t.join)(h.root,g.husky,`_`));let v=et(h,_,(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),y=await su(m,l),b=({target:e})=>e===`core.hooksPath`;return{steps:[...y.filter(e=>!b(e)),...v.map(e=>e.target===`.agent-gate/config.yaml`?function(e,t,n){return{...t,take:()=>dl(e,u.n(n)).then(t.take)}}(m,e,p):e),...await iu(m),...y.filter(b)],advice:()=>lu(m,e)}},exports.r=async function({git:e}){await e([`config`,`--local`,`--unset-all`,ul],{answers:[5]})},exports.s=sl,exports.t=nu,exports.u=os,exports.v=function(e){let n=(0,t.join)(e,`_`),r=cn(),i=e=>{o.C((0,t.join)(n,e))===(r[e]??sn)&&(0,c.rmSync)((0,t.join)(n,e))};for(let e of[...an,`h`,`husky.sh`])i(e);o.y(n).length===1&&i(`.gitignore`),N(n)},exports.x=ae,exports.y=et;