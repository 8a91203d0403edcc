"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./contracts.cjs"),r=require("./judge.cjs"),i=require("./git.cjs"),a=require("./sparse.cjs"),o=require("./engine.cjs"),s=require("./config.cjs");let c=require("node:buffer"),l=require("node:fs");const u=require("./encode.cjs"),d=require("./probe.cjs");let f=require("node:os");const p=require("./tools-execution.cjs"),m=require("./jsonc.cjs"),h=require("./agents.cjs"),g=require("./ignore.cjs");let _=require("node:zlib");const v=require("./package.cjs"),y=require("./projects.cjs"),b=require("./detect.cjs"),x=[`pre-commit`,`pre-push`],S=`${i.S}/hooks`,C=`agent-gate`,ee=Object.entries({"run.sh":`#!/bin/sh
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
`}),te=`scripts that find the gate and run it`;function w(e,t){return`agent_gate_hooks=${t?S:`$(git rev-parse --git-common-dir)/${C}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const T=`.before-agent-gate`,E=e=>(0,t.join)((0,t.dirname)(e)+T,(0,t.basename)(e)),D=e=>x.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function O(e){let t=(0,l.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,l.readlinkSync)(e)}`:`file ${t.ino}`)}function ne(e){let n=(0,t.dirname)(e);(0,l.mkdirSync)(n+T,{recursive:!0});for(let e of process.platform===`win32`?[]:o._(n)){let r=E((0,t.join)(n,e));D(e)||/\.(sample|tmp)$/.test(e)||O(r)||(0,l.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}O(E(e))||((0,l.lstatSync)(e).isSymbolicLink()?(0,l.symlinkSync)((0,l.readlinkSync)(e),E(e)):(0,l.linkSync)(e,E(e)))}function re(e){if(!D((0,t.basename)(e))||!O(E(e)))return!1;(0,l.renameSync)(E(e),e);let n=(0,t.dirname)(e)+T;return o._(n).filter(e=>D(e)||!(0,l.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,l.rmSync)(n,{recursive:!0}),!0}function k(e){return(0,l.existsSync)(e)?(0,l.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(k((0,t.dirname)(e)),(0,t.basename)(e))}function A({root:e},n){return o.v(e,(0,t.resolve)(e,n))??n}function ie({root:e,commonDir:n},{path:r,displaces:i}){let a=(0,t.resolve)(e,r),s=i?(0,t.join)(k((0,t.dirname)(a)),(0,t.basename)(a)):k(a),c=o.v(k(n),s)!==void 0;return((0,t.isAbsolute)(r)?c:!c&&o.v(e,s))?s:void 0}function ae(e){let t=e&&o.M(e);return t&&u.r(t)?t.replaceAll(`\r
`,`
`):t}function oe(e,t){if((0,c.isUtf8)(e)&&!e.includes(0))return;let n=o.V(e)??1;throw new o.U(`${t}:${n}: The file is not UTF-8 text. Save it as UTF-8, and run the command again.`)}function j(e,t){let n=ie(e,t),r=n===void 0||t.displaces?void 0:ae(o.y(n));return r===void 0?`absent`:t.standing(r)}function M(e){!(0,l.existsSync)(e)||o._(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,l.rmdirSync)(e),M((0,t.dirname)(e)))}function se(e,n){let r=n.flatMap(t=>ie(e,t)??[]);for(let e of new Set(r.map(t.dirname)))o.d(e)}const ce=e=>process.platform!==`win32`&&!((0,l.statSync)(e).mode&64);function le(e,n,r,i){let{executable:a,displaces:s}=i;if(r===void 0){o.u(e,n),re(e)||(0,l.rmSync)(e,{force:!0}),M((0,t.dirname)(e));return}s&&(o.u(e,n),ne(e));let c=s||!(0,l.lstatSync)(e,{throwIfNoEntry:!1});o.l(e,n,r,a&&c?493:void 0),a&&ce(e)&&(0,l.chmodSync)(e,493)}function ue(e,t,n,r){let i=o.y(t),a=n.some(({displaces:e})=>e)?void 0:i,s=ae(a),c;for(let e of n){let n=s===void 0?`absent`:e.standing(s),i=r(e,n,s),a=n===`intact`&&e.wanted&&e.executable&&ce(t);(i!==s||a)&&(c=e),s=i}if(!c)return;let[d,f]=[c,A(e,t)];if(d.displaces){let e=t;if(![void 0,O(e)].includes(O(E(e))))throw new o.U(`${e} has to be set aside, and an older hook is in ${E(e)}. Remove one of the two.`)}else if(i)oe(i,f);else if((0,l.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new o.U(`${f} is a folder, and the gate needs a file there. Move it away.`);let p=s===void 0?void 0:u.t(a??Buffer.alloc(0),s);return{verb:s===void 0?`remove`:i===void 0?`create`:`change`,target:f,purpose:d.purpose,take:()=>le(t,i,p,d)}}function de(e,t,n){let r=/* @__PURE__ */ new Map;for(let i of t){let t=ie(e,i);if(t!==void 0)r.set(t,[...r.get(t)??[],i]);else if(n(i,`absent`,void 0)!==void 0)throw new o.U(`${i.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>ue(e,t,r,n)??[])}var et=(0,t.join)(__dirname,`../assets`,`husky`);const tt=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,nt=/^#!.*\b(ba|da|k|z)?sh\b/,rt=/^[a-z0-9]+(-[a-z0-9]+)+$/;function it(e){try{return(0,l.accessSync)(e,l.constants.X_OK),!0}catch{return!1}}function N(e){return o._(e).filter(n=>rt.test(n)&&it((0,t.join)(e,n)))}function P(e){let t=o.y(e);return t?o.M(t):``}function at({root:e,path:n,hook:r,tracked:i,wanted:a}){let o=(0,t.resolve)(e,n),c=(0,l.lstatSync)(o,{throwIfNoEntry:!1}),u=P(o),d=u.includes(`agent-gate:begin`)&&!c?.isSymbolicLink(),f=c?.isFile()&&nt.test(u)&&!u.includes(`�`)&&it(o),p=c!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(u)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${T}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=w(r,i)+(p||u.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${c?`, then your own hook`:``}`;return{...s.c({path:n,purpose:_,wanted:a,content:g,preamble:`#!/bin/sh
`,after:tt}),executable:!0,displaces:p}}function ot(e,n){let r=n===void 0?[]:[...x,...N(n)];return[.../* @__PURE__ */ new Set([...r,...N(e)])].map(a=>{let o=x.find(e=>e===a),c=i.et((0,t.join)(n??``,a));return s.l({path:(0,t.join)(e,a),purpose:o?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(a),executable:!0,content:`#!/bin/sh
${o?w(o,!1):``}[ ! -x ${c} ] || exec ${c} "$@"
`})})}const st=`.husky`,ct=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function lt(e){return[`.gitignore`,`h`,`husky.sh`,...ct].filter(n=>!(0,l.existsSync)((0,t.join)(e,`_`,n)))}const F=`#!/usr/bin/env sh
. "$(dirname "$0")/h"`;function ut(){return{".gitignore":`*`,h:o.x(et),"husky.sh":``}}function dt(e){let n=ut();for(let r of lt(e)){let i=n[r];o.f((0,t.join)(e,`_`,r),i??F,i===void 0?493:void 0)}}function en(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function tn({root:e,commonDir:n}){return[e,(0,t.dirname)(n)].some(e=>(0,l.existsSync)((0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)))}function nn(e,n){let r=en().split(t.delimiter);return tn(e)||r.some(e=>(0,l.existsSync)((0,t.join)(e,`agent-gate`)))?[]:[{key:`agent-gate.cli`,value:(0,l.realpathSync)(n),purpose:`where the hooks find the gate`}]}const I=`agent-gate.added`;async function rn(e){let t=i.H(await e([`config`,`--show-scope`,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function L(e,t){return i.H(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function an(e,{key:t,value:n}){return(await L(e,t)).at(-1)===n}async function on(e,{key:t,value:n}){let r=`${t}=${n}`;(await L(e,I)).includes(r)||await e([`config`,`--local`,`--add`,I,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const R=`agent-gate`,sn=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),cn={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function ln(e){return sn.find(n=>(0,l.existsSync)((0,t.join)(e,n)))}function un(e,n){let r=o.x((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return s.a(n,r);try{return p.Q(r)}catch(e){throw new o.U(`${n} is not valid: ${o.W(e)}`)}}function dn(e,n){let r=ln(e);if(!r)return[];let i=`${s.s(un(e,r),[`source_dir`])??`.lefthook`}`,a=x.map(e=>s.l({path:t.posix.join(i,e,R),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${w(e,!0)}`})),o=`runs the gate`,c=r.endsWith(`.toml`)?[s.c({path:r,purpose:o,wanted:n.length>0,content:(e=``)=>x.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${R}]`)).map(e=>p.Z({[e]:{scripts:{[R]:cn[e]}}}).replace(/\n*$/,`
`)).join(``)})]:x.map(e=>s.o({path:r,purpose:o,wanted:n.includes(e),place:()=>[e,`scripts`,R],value:cn[e]}));return[...a,...c]}function er(e){if(!r.Yt(e))return[];let t=[e.commands,e.scripts].filter(r.Yt).flatMap(Object.keys),n=[e.jobs].flat().filter(r.Yt);return[...t,...n.flatMap(e=>[`${e.name??e.run??e.script}`,...er(e.group)])]}const z=`.pre-commit-config.yaml`,B=`agent-gate`;function tr(e,t){let n=s.s(e,[t]);return Array.isArray(n)?n:[]}const nr=e=>tr(e,`hooks`).map(e=>s.s(e,[`id`]));function rr(e){return{repo:`local`,hooks:[{id:B,name:B,entry:`sh ${S}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function ir(e){let t=await i.G([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function ar(e,n){if(!(0,l.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=tr(e,`repos`),n=t.findIndex(e=>nr(e).includes(B));return[`repos`,n<0?t.length:n]},i=s.o({path:z,purpose:`runs the gate on commit`,wanted:n,place:r,value:rr(await ir(e)),variants:[`commit`,`pre-commit`].map(rr)}),a=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=s.a(z,e),a=s.s(n,r(n));return s.s(a,[`repo`])===`local`&&nr(a).length===1?t:`theirs`};return[{...i,standing:a}]}const or=/^[ \t]+(?=")/m,sr=/^[ \t]*/,cr=/^\n[ \t]*/;function lr(e){let[t,n]=e.children??[];if(e.type===`property`&&t&&n)return{...lr(n),key:t.value,start:e.offset};let r=(e.children??[]).map(lr),i=e.value;return e.type===`array`&&(i=r.map(e=>e.value)),e.type===`object`&&(i=Object.fromEntries(r.map(e=>[e.key,e.value]))),{start:e.offset,valueStart:e.offset,end:e.offset+e.length,value:i,children:r}}function V(e,t){let{root:n,errorOffset:r,isTooDeep:i}=m.r(t,100);if(i)throw new o.U(`${e} is nested more than 100 levels deep, so it was not edited.`);if(n&&r===void 0)return lr(n);let a=t.trimEnd().slice(0,r).split(`
`).length;throw new o.U(`${e}:${a}: This is not valid JSON. Mend it, and run the command again.`)}function ur(e){return[...m.n(e)].filter(m.t).length}function H(e,t){return e?.children.findLast(e=>e.key===t)}function dr(e,t,n){return e.slice(0,t)+n+e.slice(t)}function U(e,t,n,r){let i=or.exec(e)?.[0]??`  `,a=function(e,t){let n=e.lastIndexOf(`
`,t)+1;return sr.exec(e.slice(n))?.[0]??``}(e,t.valueStart),o=`
${(r===void 0?``:`${JSON.stringify(r)}: `)+JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1);return s?dr(e,s.end,`,${o}`):dr(e,t.valueStart+1,`${o}
${a}`)}function ei(e){for(let t of m.n(e)){if(t.text===`,`)return e.slice(0,t.offset)+e.slice(t.offset+1);if(!m.t(t))break}return e}function W(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=r?.end??t.valueStart+1,a=ei(e.slice(i,n.start)),o=a.trim()===``?``:a,s=e.slice(n.end);return r||(s=ei(s)),t.children.length===1&&(s=s.replace(cr,``)),e.slice(0,i)+o+s}const G=`package.json`,K=`agent-gate init --local || exit 0`,ti=` && (${K})`,ni=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function ri(e=`{}`){if(e.includes(K))return e;let t=V(G,e),n=H(t,`scripts`);if(!r.Yt((n??t).value))throw new o.U(`${G} and its \`scripts\` must be objects.`);if(!n)return U(e,t,{prepare:K},`scripts`);let i=H(n,`prepare`);if(!i)return U(e,n,K,`prepare`);let a=JSON.stringify(i.value?i.value+ti:K);return e.slice(0,i.valueStart)+a+e.slice(i.end)}function ii(e){let t=V(G,e),n=H(t,`scripts`),r=H(n,`prepare`);return!n||r?.value!==K?e.replace(ti,``):n.children.length>1?W(e,n,r):W(e,t,n)}const ai=`${C}/active`,oi={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function si({root:e,commonDir:n},r){let i=await rn(r),a=i.own?.replaceAll(`\\`,`/`).endsWith(ai)?void 0:i.own,s=a??i.shared,c=k(s===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,s||f.devNull)),l=o.v(k(n),c)!==void 0,u=l?void 0:o.v(e,c),d=l&&s!==void 0&&!(0,t.isAbsolute)(s);return l||u?{folder:c,tracked:u,onlyHere:d,kind:s===void 0?`default`:`chosen`}:{folder:c,kind:a===void 0?`shared`:`foreign`}}function ci({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,l.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function li(e){let t=P(e);return[`lefthook`,`pre-commit`].find(e=>oi[e].test(t))}function ui(e,n,r){if(ci(n))return`husky`;let i=n=>(0,l.existsSync)((0,t.join)(e,n)),a=[];ln(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===li((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function di(e,{folder:n,tracked:r},i,a){return x.flatMap(o=>{let s=li((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>at({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function ea(e,n){let{root:r,commonDir:a,wishes:c}=e,u=await si(e,n),{folder:f,tracked:p,kind:m}=u,h=function(e){return/"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(o.x((0,t.join)(e,G))??``)}(r),g=m==="default"&&!p&&!h&&N(f).length===0,_=ui(r,u,g),v=ci(u)??(_===`husky`&&g?`.husky`:void 0),y=v!==void 0&&g,b=!v&&(m==="default"||m===`chosen`),T=(0,t.join)(a,ai),E=[...di(r,b?u:{folder:(0,t.join)(a,`hooks`),kind:m},_,b),...ot(T,m===`shared`?f:void 0)],D=b&&p!==void 0&&(0,t.basename)(p)===`.husky`,O=e=>li((0,t.join)(f,e))===`lefthook`||!function(e,n){let r=P((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return it((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(f,e),ne=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...ee].map(([t,n])=>s.l({path:`${S}/${t}`,purpose:te,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(_!==`git`||!!p||!!c.agents?.length),...function(e,n){return ee.map(([r,i])=>s.l({path:(0,t.join)(e,C,r),purpose:te,wanted:n,content:i}))}(a,!p&&E.some(({wanted:e})=>e)),...D?[]:function(e,t){return x.map(n=>s.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:w(n,!0),after:tt}))}(v??`.husky`,_===`husky`),function(e,t,n){let r=i.et(`./${e}/_`),a=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return s.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${a}; } # husky alone runs no hooks in a new worktree
[ -z "\${${d.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:tt})}(D?p:v??`.husky`,_===`husky`||D,D),function(e){return{path:G,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes(K)?`intact`:ni.test(e)?`theirs`:`absent`,install:ri,remove:ii}}(h&&_===`git`&&!p||y&&(0,l.existsSync)((0,t.join)(r,`package.json`))),...dn(r,_===`lefthook`?x.filter(O):[]),...await ar(r,_===`pre-commit`),...E],re=`core.hooksPath`,k=[...y?[{key:re,value:`${st}/_`,purpose:`git runs husky`}]:[],...m===`shared`?[{key:re,value:T,purpose:`the hooks in ${f} still run`}]:[]],A=new o.U(`This repository's core.hooksPath leads outside it, to ${f}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:_,files:ne,settings:k,husky:v,caveat:u.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${i.et(f)}\`.`:void 0,obstacle:m===`foreign`?A:void 0}}var ta=`// An OpenCode plugin that passes events on to agent-gate.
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
`,na=`## Working under agent-gate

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
`;const ra=`/.agent-gate/hooks/run.sh`;function ia(e,t){return`${t?.projectVariable?`cd "\${${t.projectVariable}:-.}" && `:``}sh "$(git rev-parse --show-toplevel)${ra}" hook ${e} || exit 1`}const q=({value:e})=>JSON.stringify(e).includes(`${ra}\\" hook `);function J(e,t){let n=V(e,t),r=H(n,`hooks`),i=r?.children.find(q),a=i?.children.find(q);if(!r||!i||!a)return t;let o=H(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(q)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return J(e,W(t,s,c))}function aa(e,t,n,i){let a=V(e,t),s=H(a,`hooks`),c=H(s,n);if(!r.Yt(a.value)||s&&!r.Yt(s.value)||c&&!Array.isArray(c.value))throw new o.U(`${e} must be an object in which \`hooks.${n}\` is a list. Mend it, and try again.`);return c?U(t,c,i):s?U(t,s,[i],n):U(t,a,{[n]:[i]},`hooks`)}function oa(e,t,n,i){let{path:a,defaults:o={}}=n,s=n.hooks(ia(e,n)),c=e=>{if(!e.includes(ra))return`absent`;let t=(H(V(a,e),`hooks`)?.children.filter(q)??[]).flatMap(({key:e=``,children:t})=>t.filter(q).map(({value:t})=>[e,t]));if(t.length===0)return`absent`;let n=t.length===Object.keys(s).length&&r.qt(Object.fromEntries(t))===r.qt(s),i=ur(J(a,e))<ur(e);return n&&!i?`intact`:`edited`};return{path:a,purpose:`hooks for ${t}`,wanted:i,standing:c,install(e){if(e!==void 0&&c(e)===`intact`)return e;let t=e?.trim()?J(a,e):`{}
`;for(let[e,n]of Object.entries(o)){let i=V(a,t);r.Yt(i.value)&&!H(i,e)&&(t=U(t,i,n,e))}return Object.entries(s).reduce((e,[t,n])=>aa(a,e,t,n),t)},remove(e){let t=J(a,e);return!/\/[/*]/.test(t)&&r.qt(V(a,t).value)===r.qt(o)?void 0:t}}}const sa={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},ca={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function la({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(h.t,e));if(n===void 0)return h.n.filter(e=>t.includes(e));throw new o.U(`There is no agent "${n}".${i.tt(n,h.n)} The agents are ${h.n.join(`, `)}.`)}function ua(e,t){let{title:n,settings:r}=h.t[e];return r?oa(e,n,r,t):s.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:ta,comment:[`//`]})}async function da({root:e},n){let{title:a,settings:s}=h.t[n],c=`agent.${n}`,l=(s?[s.path,s.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=h.o(o.x((0,t.join)(e,n)));return r?.disableAllHooks===!0||h.a(r?.hooksConfig).enabled===!1});if(l)return{id:c,status:`failed`,message:`${l} switches all hooks off.`,remedy:`Take that setting out.`};let u=await i.G([`sh`,`-c`,ia(n,s)],{cwd:e,env:i.m(e,[...r.Y,...r.X])});return u.exitCode===0&&h.o(`${u.stdout}`)?{id:c,status:`ok`,message:`The hook command of ${a} reaches the gate.`}:{id:c,status:`failed`,message:`The hook command of ${a} fails: ${u.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const eo={files(e){let t=la(e),n=t.map(e=>sa[e]);return[...h.n.map(e=>ua(e,t.includes(e))),...[...new Set(Object.values(sa))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return s.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:na,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>la(e).flatMap(e=>ca[e]??[]),prove(e){let t=h.n.filter(t=>j(e,ua(t,!1))!==`absent`);return Promise.all(t.map(t=>da(e,t)))}};var to=/* @__PURE__ */ e.r(g.t(),1),no=`name: agent-gate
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
`;const Y=`${i.S}/action`,X=Array.from({length:10},(e,t)=>`bundle-${t}`),ro=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${X.length} }, (_, index) => {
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
`;function io(){let e=(0,t.join)(__dirname,`..`),n=(0,l.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,l.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,l.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function ao(e){let t;return X.map((n,i)=>{let a=t=>s.l({...e,path:`${Y}/${n}`,content:t}),o=a(``),c=e=>{t??=io();let n=`# agent-gate ${v.t}, format 1, SHA-256 ${r.Xt(t)}
`;if(e?.includes(n)&&o.standing(e)===`intact`)return e;let s=Math.ceil(t.length/X.length),c={[_.constants.BROTLI_PARAM_QUALITY]:5,[_.constants.BROTLI_PARAM_LGWIN]:24},l=(0,_.brotliCompressSync)(t.subarray(i*s,(i+1)*s),{params:c});return a(`${n}${l.toString(`base64url`)}
`).install(e)};return{...o,install:c}})}function oo(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=no.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...ao(t),s.l({...t,path:`${Y}/.gitattributes`,content:`bundle-* binary linguist-generated
`}),s.l({...t,path:`${Y}/.rgignore`,content:`bundle-*
`}),s.l({...t,path:`${Y}/main`,content:ro,comment:[`//`]}),s.l({...t,path:`${Y}/action.yml`,content:n})]}const so=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function co({root:e}){let t=i.U(e,i.h()),n=i.W(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function lo(e){let t=await co(e);return t.length>0&&t.every(({host:e})=>so.test(e))}function uo(e){return/^[A-Za-z._][\w./-]*$/.test(e)?e:JSON.stringify(e.replace(/\$\{\{/g,e=>`${e} '${e}' }}`))}function es({folder:e},t){return t.length===0?``:`- run: ${t.length===1?`${t[0]}
`:`|
${t.map(e=>`    ${e}
`).join(``)}`}${e===`.`?``:`  working-directory: ${uo(e)}
`}`}function ts({folder:e,has:n},{name:r,versionFiles:i}){let a=i.find(n);return a?`- uses: actions/setup-${r}@v6
  with:
    ${r}-version-file: ${uo(t.posix.join(e,a))}
`:``}function ns(e,n,r=``){return{folder:n,testCommand:r,has:r=>(0,l.existsSync)((0,t.join)(e,n,r)),read:r=>o.x((0,t.join)(e,n,r))??``}}async function rs(e){let t=await Promise.all(r.X.flatMap(({ciInstall:e})=>e?.()??[])),n=[...new Set(t.map(({runtime:e})=>e))],i=y.r(e,r.X),a=ns(e,`.`,i.find(({folder:e})=>e===`.`)?.command),o=i.filter(({folder:e})=>e!==`.`).map(({folder:t,command:n})=>ns(e,t,n)),s=(e,t)=>e!==a&&t.isWorkspace?.(a)?!1:t.isUsedBy?.(e)??!0,c=e=>n.filter(t=>s(e,t)).map(n=>function(e,t,n){let r=n.filter(e=>e.runtime===t).map(({commands:t})=>t(e)).findLast(e=>e!==void 0)??[];return ts(e,t)+es(e,[...r,...t.afterInstall??[]])}(e,n,t));return[a,...o].flatMap(c).join(``)}const is=`agent-gate`,Z=`./${Y}`,as=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`,os=`hashFiles('${Y}/action.yml')`,ss=e=>e.replace(/^(?=.)/gm,`      `),cs=`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;function ls(e){return`- uses: ${e}
${e===Z?`  if: ${os} != ''
`:``}`}function us(e,t){return`name: agent-gate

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
    if: ${as}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${ss(function(e,t){let n=`    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${Y}'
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
    name: \${{ (${as}) && '${is}' || 'no check' }}
    needs: judge
    if: always() && (${as})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${ss(function(e){let t=`- name: Until the default branch has the gate, the other job decides
  if: ${os} == ''
  run: test '\${{ needs.judge.result }}' = success
`;return`${cs}${ls(e)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${e===Z?t:``}`}(t))}
  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${r.Kt}') ||
      contains(github.event.changes.body.from, '${r.Kt}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${t===Z?`      contents: read
`:``}      pull-requests: read
    steps:
${ss(`${t===Z?`${cs}    sparse-checkout: ${Y}
`:``}${ls(t)}  with:
    role: rerun
`)}`}const ds=`.github/workflows/agent-gate.yml`;function ec({wishes:{action:e}}){if(e===void 0||e===Z||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new o.U(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function tc({root:e}){let n=o.x((0,t.join)(e,ds));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(Z)?Z:``)}const nc={files:async function(e){let[t,n]=[ec(e),tc(e)],r=t??n??Z,i=t!==void 0||!await lo(e),a=await rs(e.root),o=s.l({path:ds,purpose:`the pull-request check`,wanted:i,content:()=>us(a,r||Z)}),c=e=>r!==n&&o.standing(e)===`intact`?`absent`:o.standing(e);return[...oo(i&&r===Z),{...o,standing:c}]},advice:function(e){let[n,r]=[ec(e),tc(e)];return r===void 0?[]:[`Once this is merged, make "${is}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==Z&&(0,l.existsSync)((0,t.join)(e.root,Y))&&`The workflow no longer runs ${Y}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},Q=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],rc=[`.github/workflows/`,...Q,`${Y}/`,`${i.S}/config.*`,i.E],ic="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function ac({root:e}){return Q.find(n=>(0,l.existsSync)((0,t.join)(e,n)))??Q[0]}function oc({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new o.U(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function sc(e,t){let n=t===ac(e)?oc(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=s.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>rc.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function cc(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,to.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function lc(e){if(!(0,l.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=ac(e),r=o.x((0,t.join)(e.root,n))??``,a=(0,l.existsSync)((0,t.join)(e.root,Y))?[`${Y}/main`]:[],s=[[`the workflows`,ds,`.github/workflows/*.yml`,`.github/workflows/*.yaml`],[`CODEOWNERS`,n],[`the policy`,i.y],[`the Action's copy`,...a]].filter(([,...e])=>e.some(e=>!cc(r,e))).map(([e])=>e);return s.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`A pull request could replace the check, as no code owner covers ${s.join(`, `)}.`,remedy:ic}]}const $=[nc,{files:e=>Q.map(t=>sc(e,t)),advice:e=>lc(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${ic}`),prove:lc},eo];async function uc(e,t={},n={mode:`enforce`}){let r={...await i.a(e),wishes:t},a=i.U(r.root,i.h()),o=await ea(r,a),c=await Promise.all($.map(e=>e.files(r)));return{site:r,git:a,hooks:o,files:[s.t(r.root,n),...o.files,...c.flat()]}}async function dc({site:e,git:t}){let n=i.W(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,l.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}const el=`agent-gate.policy`;async function tl({git:e},t){await e([`config`,`--local`,`--replace-all`,el,r.Xt(t)])}const nl=[S,st,`package.json`,z,...sn];function rl({site:e},n){return n.flatMap(({path:n})=>!(0,t.isAbsolute)(n)&&o.v(e.root,`${e.root}/${n}`)||[])}function il(e){return[...nl,...rl(e,e.hooks.files)]}async function al(e){let{husky:n}=e.hooks;return n?(await dc(e)).flatMap(e=>{let r=(0,t.join)(e,n);return lt(r).length>0&&o.v(k(e),k((0,t.join)(r,`_`)))?r:[]}):[]}async function ol(e){return(await al(e)).map(n=>({verb:`create`,target:A(e.site,(0,t.join)(n,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>dt(n)}))}function sl({site:e}){return i.o(e.root,async e=>{let t=await i.B.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function cl(e){let{git:t}=e;if(await sl(e)||i.W(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[a,...o]=new Set([n,r].flatMap(i.W));return!a||o.length>0?[]:[{key:`init.defaultBranch`,value:a.slice(11),purpose:`the base branch`}]}async function ll(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...nn(n,t),...await cl(e),...i.settings]){if(await an(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>on(r,o)})}return a}async function ul({site:e,git:n,files:r}){let a=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(j(e,n))),o=[...new Set(a.map(({path:e})=>`${e}
`))].join(``);return i.W(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function dl(e,{choices:t}){let{site:a}=e,o=await r._t(n.M(a.root)),s=await ul(e),c=[!await sl(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,!tn(a)&&`The hooks run the gate that each person has installed, as it is not one of the project's dependencies. Where they find none, they stop git, except in observe mode.`,/git|pre-commit/.test(e.hooks.manager)&&!e.hooks.files.some(({path:e,wanted:t})=>t&&e===`package.json`)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${i.$(s)}. Add them with \`git add -f\`, or other clones go without.`,!o.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",o.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==o.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&o.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all($.map(e=>e.advice?.(a)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function eu({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>j(e,t)!==`absent`)))throw new o.U("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports.C=se,exports.S=j,exports._=function(e){let n=(0,t.join)(e,`_`);return N(n).some(e=>o.x((0,t.join)(n,e))!==F)},exports.a=uc,exports.b=M,exports.c=is,exports.d=X,exports.f=function(e){let n=tr(s.a(z,o.x((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(nr);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(B))].join()}},exports.foldersWithoutStubs=al,exports.g=en,exports.h=async function(e,t){for(let n of[...t.map(e=>e.key),I])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.i=async function({site:e,git:n}){let a=o.x((0,t.join)(e.root,i.y));if(a===void 0)return!1;let[c]=i.W(await n([`config`,`--local`,`--get`,el],{answers:[1]}));return c===void 0?a===s.n({mode:`enforce`,test:b.t(e.root,r.X)}):r.Xt(a)===c},exports.ignoredFiles=ul,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>an(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&j(e,t)===`absent`)},exports.l=co,exports.m=async function(e){let t=[];for(let n of await L(e,I)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await an(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.n=function(e){return[...i.b,...nl,...rl(e,e.files)]},exports.o=dc,exports.p=function(e){let t=ln(e),n=t&&un(e,t),r=[...x,`post-checkout`].flatMap(e=>er(s.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==R)].join()}},exports.planInit=async function(e){let{cwd:c,cli:l,wishes:u,choices:d,local:f}=e,p=await uc(c,u,d),{site:m,hooks:h}=p;if(h.obstacle)throw h.obstacle;f?await a.i(m.root,il(p),`The hooks cannot run, so nothing is checked.`):await a.i(m.root,function(e){let t=e.files.filter(e=>e.wanted),n=e.site.wishes.owners?Q:[];return[...i.b,...il(e),...n,...rl(e,t)]}(p)),f?eu(p):await r._t(s.i(m.root)?n.M(m.root):{bytesUpTo:()=>Buffer.from(s.n(d))});let g=p.files.filter(({path:e})=>!f||(0,t.isAbsolute)(e));se(m,g),h.husky&&o.d((0,t.join)(m.root,h.husky,`_`));let _=de(m,g,(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),v=await ll(p,l),y=({target:e})=>e===`core.hooksPath`;return{steps:[...v.filter(e=>!y(e)),..._.map(e=>e.target===`.agent-gate/config.yaml`?function(e,t,n){return{...t,take:()=>tl(e,s.n(n)).then(t.take)}}(p,e,d):e),...await ol(p),...v.filter(y)],advice:()=>dl(p,e)}},exports.r=async function({git:e}){await e([`config`,`--local`,`--unset-all`,el],{answers:[5]})},exports.s=$,exports.t=il,exports.u=lo,exports.v=function(e){let n=(0,t.join)(e,`_`),r=ut(),i=e=>{o.x((0,t.join)(n,e))===(r[e]??F)&&(0,l.rmSync)((0,t.join)(n,e))};for(let e of[...ct,`h`,`husky.sh`])i(e);o._(n).length===1&&i(`.gitignore`),M(n)},exports.x=A,exports.y=de;