"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./contracts.cjs"),r=require("./judge.cjs"),i=require("./git.cjs"),a=require("./sparse.cjs"),o=require("./engine.cjs"),s=require("./config.cjs");let c=require("node:buffer"),l=require("node:fs");const u=require("./encode.cjs"),d=require("./probe.cjs");let f=require("node:os");const p=require("./tools-execution.cjs"),m=require("./jsonc.cjs"),h=require("./agents.cjs"),g=require("./ignore.cjs");let _=require("node:zlib");const v=require("./package.cjs"),y=require("./projects.cjs"),ee=require("./detect.cjs"),b=[`pre-commit`,`pre-push`],x=`${i.y}/hooks`,S=`agent-gate`,te=Object.entries({"run.sh":`#!/bin/sh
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
`}),ne=`scripts that find the gate and run it`;function C(e,t){return`agent_gate_hooks=${t?x:`$(git rev-parse --git-common-dir)/${S}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const w=`.before-agent-gate`,T=e=>(0,t.join)((0,t.dirname)(e)+w,(0,t.basename)(e)),E=e=>b.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function D(e){let t=(0,l.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,l.readlinkSync)(e)}`:`file ${t.ino}`)}function re(e){let n=(0,t.dirname)(e);(0,l.mkdirSync)(n+w,{recursive:!0});for(let e of process.platform===`win32`?[]:i.at(n)){let r=T((0,t.join)(n,e));E(e)||/\.(sample|tmp)$/.test(e)||D(r)||(0,l.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}D(T(e))||((0,l.lstatSync)(e).isSymbolicLink()?(0,l.symlinkSync)((0,l.readlinkSync)(e),T(e)):(0,l.linkSync)(e,T(e)))}function ie(e){if(!E((0,t.basename)(e))||!D(T(e)))return!1;(0,l.renameSync)(T(e),e);let n=(0,t.dirname)(e)+w;return i.at(n).filter(e=>E(e)||!(0,l.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,l.rmSync)(n,{recursive:!0}),!0}function O(e){return(0,l.existsSync)(e)?(0,l.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(O((0,t.dirname)(e)),(0,t.basename)(e))}function ae({root:e},n){return i.ot(e,(0,t.resolve)(e,n))??n}function oe({root:e,commonDir:n},{path:r,displaces:a}){let o=(0,t.resolve)(e,r),s=a?(0,t.join)(O((0,t.dirname)(o)),(0,t.basename)(o)):O(o),c=i.ot(O(n),s)!==void 0;return((0,t.isAbsolute)(r)?c:!c&&i.ot(e,s))?s:void 0}function se(e){let t=e&&i.vt(e);return t&&u.r(t)?t.replaceAll(`\r
`,`
`):t}function ce(e,t){if((0,c.isUtf8)(e)&&!e.includes(0))return;let n=i.Et(e)??1;throw new i.Ot(`${t}:${n}: The file is not UTF-8 text. Save it as UTF-8, and run the command again.`)}function k(e,t){let n=oe(e,t),r=n===void 0||t.displaces?void 0:se(i.st(n));return r===void 0?`absent`:t.standing(r)}function A(e){!(0,l.existsSync)(e)||i.at(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,l.rmdirSync)(e),A((0,t.dirname)(e)))}function le(e,n){let r=n.flatMap(t=>oe(e,t)??[]);for(let e of new Set(r.map(t.dirname)))o.u(e)}const ue=e=>process.platform!==`win32`&&!((0,l.statSync)(e).mode&64);function de(e,n,r,i){let{executable:a,displaces:s}=i;if(r===void 0){o.l(e,n),ie(e)||(0,l.rmSync)(e,{force:!0}),A((0,t.dirname)(e));return}s&&(o.l(e,n),re(e));let c=s||!(0,l.lstatSync)(e,{throwIfNoEntry:!1});o.c(e,n,r,a&&c?493:void 0),a&&ue(e)&&(0,l.chmodSync)(e,493)}function et(e,t,n,r){let a=i.st(t),o=n.some(({displaces:e})=>e)?void 0:a,s=se(o),c;for(let e of n){let n=s===void 0?`absent`:e.standing(s),i=r(e,n,s),a=n===`intact`&&e.wanted&&e.executable&&ue(t);(i!==s||a)&&(c=e),s=i}if(!c)return;let[d,f]=[c,ae(e,t)];if(d.displaces){let e=t;if(![void 0,D(e)].includes(D(T(e))))throw new i.Ot(`${e} has to be set aside, and an older hook is in ${T(e)}. Remove one of the two.`)}else if(a)ce(a,f);else if((0,l.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new i.Ot(`${f} is a folder, and the gate needs a file there. Move it away.`);let p=s===void 0?void 0:u.t(o??Buffer.alloc(0),s);return{verb:s===void 0?`remove`:a===void 0?`create`:`change`,target:f,purpose:d.purpose,take:()=>de(t,a,p,d)}}function tt(e,t,n){let r=/* @__PURE__ */ new Map;for(let a of t){let t=oe(e,a);if(t!==void 0)r.set(t,[...r.get(t)??[],a]);else if(n(a,`absent`,void 0)!==void 0)throw new i.Ot(`${a.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>et(e,t,r,n)??[])}var nt=(0,t.join)(__dirname,`../assets`,`husky`);const j=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,rt=/^#!.*\b(ba|da|k|z)?sh\b/,it=/^[a-z0-9]+(-[a-z0-9]+)+$/;function M(e){try{return(0,l.accessSync)(e,l.constants.X_OK),!0}catch{return!1}}function N(e){return i.at(e).filter(n=>it.test(n)&&M((0,t.join)(e,n)))}function P(e){let t=i.st(e);return t?i.vt(t):``}function at({root:e,path:n,hook:r,tracked:i,wanted:a}){let o=(0,t.resolve)(e,n),c=(0,l.lstatSync)(o,{throwIfNoEntry:!1}),u=P(o),d=u.includes(`agent-gate:begin`)&&!c?.isSymbolicLink(),f=c?.isFile()&&rt.test(u)&&!u.includes(`�`)&&M(o),p=c!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(u)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${w}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=C(r,i)+(p||u.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${c?`, then your own hook`:``}`;return{...s.c({path:n,purpose:_,wanted:a,content:g,preamble:`#!/bin/sh
`,after:j}),executable:!0,displaces:p}}function ot(e,n){let r=n===void 0?[]:[...b,...N(n)];return[.../* @__PURE__ */ new Set([...r,...N(e)])].map(a=>{let o=b.find(e=>e===a),c=i.Z((0,t.join)(n??``,a));return s.l({path:(0,t.join)(e,a),purpose:o?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(a),executable:!0,content:`#!/bin/sh
${o?C(o,!1):``}[ ! -x ${c} ] || exec ${c} "$@"
`})})}const st=`.husky`,ct=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function lt(e){return[`.gitignore`,`h`,`husky.sh`,...ct].filter(n=>!(0,l.existsSync)((0,t.join)(e,`_`,n)))}const ut=`#!/usr/bin/env sh
. "$(dirname "$0")/h"`;function dt(){return{".gitignore":`*`,h:i.lt(nt),"husky.sh":``}}function en(e){let n=dt();for(let r of lt(e)){let i=n[r];o.d((0,t.join)(e,`_`,r),i??ut,i===void 0?493:void 0)}}function tn(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function nn({root:e,commonDir:n}){return[e,(0,t.dirname)(n)].some(e=>(0,l.existsSync)((0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)))}function rn(e,n){let r=tn().split(t.delimiter);return nn(e)||r.some(e=>(0,l.existsSync)((0,t.join)(e,`agent-gate`)))?[]:[{key:`agent-gate.cli`,value:(0,l.realpathSync)(n),purpose:`where the hooks find the gate`}]}const F=`agent-gate.added`;async function an(e){let t=i.z(await e([`config`,`--show-scope`,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function on(e,t){return i.z(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function sn(e,{key:t,value:n}){return(await on(e,t)).at(-1)===n}async function cn(e,{key:t,value:n}){let r=`${t}=${n}`;(await on(e,F)).includes(r)||await e([`config`,`--local`,`--add`,F,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const I=`agent-gate`,ln=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),un={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function dn(e){return ln.find(n=>(0,l.existsSync)((0,t.join)(e,n)))}function er(e,n){let r=i.lt((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return s.a(n,r);try{return p.X(r)}catch(e){throw new i.Ot(`${n} is not valid: ${i.kt(e)}`)}}function tr(e,n){let r=dn(e);if(!r)return[];let i=`${s.s(er(e,r),[`source_dir`])??`.lefthook`}`,a=b.map(e=>s.l({path:t.posix.join(i,e,I),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${C(e,!0)}`})),o=`runs the gate`,c=r.endsWith(`.toml`)?[s.c({path:r,purpose:o,wanted:n.length>0,content:(e=``)=>b.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${I}]`)).map(e=>p.Y({[e]:{scripts:{[I]:un[e]}}}).replace(/\n*$/,`
`)).join(``)})]:b.map(e=>s.o({path:r,purpose:o,wanted:n.includes(e),place:()=>[e,`scripts`,I],value:un[e]}));return[...a,...c]}function nr(e){if(!r.Ut(e))return[];let t=[e.commands,e.scripts].filter(r.Ut).flatMap(Object.keys),n=[e.jobs].flat().filter(r.Ut);return[...t,...n.flatMap(e=>[`${e.name??e.run??e.script}`,...nr(e.group)])]}const L=`.pre-commit-config.yaml`,R=`agent-gate`;function rr(e,t){let n=s.s(e,[t]);return Array.isArray(n)?n:[]}const ir=e=>rr(e,`hooks`).map(e=>s.s(e,[`id`]));function ar(e){return{repo:`local`,hooks:[{id:R,name:R,entry:`sh ${x}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function or(e){let t=await i.H([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function sr(e,n){if(!(0,l.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=rr(e,`repos`),n=t.findIndex(e=>ir(e).includes(R));return[`repos`,n<0?t.length:n]},i=s.o({path:L,purpose:`runs the gate on commit`,wanted:n,place:r,value:ar(await or(e)),variants:[`commit`,`pre-commit`].map(ar)}),a=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=s.a(L,e),a=s.s(n,r(n));return s.s(a,[`repo`])===`local`&&ir(a).length===1?t:`theirs`};return[{...i,standing:a}]}const cr=/^[ \t]+(?=")/m,lr=/^[ \t]*/,ur=/^\n[ \t]*/;function z(e){let[t,n]=e.children??[];if(e.type===`property`&&t&&n)return{...z(n),key:t.value,start:e.offset};let r=(e.children??[]).map(z),i=e.value;return e.type===`array`&&(i=r.map(e=>e.value)),e.type===`object`&&(i=Object.fromEntries(r.map(e=>[e.key,e.value]))),{start:e.offset,valueStart:e.offset,end:e.offset+e.length,value:i,children:r}}function B(e,t){let{root:n,errorOffset:r,isTooDeep:a}=m.r(t,100);if(a)throw new i.Ot(`${e} is nested more than 100 levels deep, so it was not edited.`);if(n&&r===void 0)return z(n);let o=t.trimEnd().slice(0,r).split(`
`).length;throw new i.Ot(`${e}:${o}: This is not valid JSON. Mend it, and run the command again.`)}function dr(e){return[...m.n(e)].filter(m.t).length}function V(e,t){return e?.children.findLast(e=>e.key===t)}function ei(e,t,n){return e.slice(0,t)+n+e.slice(t)}function H(e,t,n,r){let i=cr.exec(e)?.[0]??`  `,a=function(e,t){let n=e.lastIndexOf(`
`,t)+1;return lr.exec(e.slice(n))?.[0]??``}(e,t.valueStart),o=`
${(r===void 0?``:`${JSON.stringify(r)}: `)+JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1);return s?ei(e,s.end,`,${o}`):ei(e,t.valueStart+1,`${o}
${a}`)}function ti(e){for(let t of m.n(e)){if(t.text===`,`)return e.slice(0,t.offset)+e.slice(t.offset+1);if(!m.t(t))break}return e}function U(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=r?.end??t.valueStart+1,a=ti(e.slice(i,n.start)),o=a.trim()===``?``:a,s=e.slice(n.end);return r||(s=ti(s)),t.children.length===1&&(s=s.replace(ur,``)),e.slice(0,i)+o+s}const W=`package.json`,G=`agent-gate init --local || exit 0`,ni=` && (${G})`,ri=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function ii(e=`{}`){if(e.includes(G))return e;let t=B(W,e),n=V(t,`scripts`);if(!r.Ut((n??t).value))throw new i.Ot(`${W} and its \`scripts\` must be objects.`);if(!n)return H(e,t,{prepare:G},`scripts`);let a=V(n,`prepare`);if(!a)return H(e,n,G,`prepare`);let o=JSON.stringify(a.value?a.value+ni:G);return e.slice(0,a.valueStart)+o+e.slice(a.end)}function ai(e){let t=B(W,e),n=V(t,`scripts`),r=V(n,`prepare`);return!n||r?.value!==G?e.replace(ni,``):n.children.length>1?U(e,n,r):U(e,t,n)}const oi=`${S}/active`,si={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function ci({root:e,commonDir:n},r){let a=await an(r),o=a.own?.replaceAll(`\\`,`/`).endsWith(oi)?void 0:a.own,s=o??a.shared,c=O(s===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,s||f.devNull)),l=i.ot(O(n),c)!==void 0,u=l?void 0:i.ot(e,c),d=l&&s!==void 0&&!(0,t.isAbsolute)(s);return l||u?{folder:c,tracked:u,onlyHere:d,kind:s===void 0?`default`:`chosen`}:{folder:c,kind:o===void 0?`shared`:`foreign`}}function li({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,l.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function ui(e){let t=P(e);return[`lefthook`,`pre-commit`].find(e=>si[e].test(t))}function di(e,n,r){if(li(n))return`husky`;let i=n=>(0,l.existsSync)((0,t.join)(e,n)),a=[];dn(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===ui((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function ea(e,{folder:n,tracked:r},i,a){return b.flatMap(o=>{let s=ui((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>at({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function ta(e,n){let{root:r,commonDir:a,wishes:o}=e,c=await ci(e,n),{folder:u,tracked:f,kind:p}=c,m=function(e){return/"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(i.lt((0,t.join)(e,W))??``)}(r),h=p==="default"&&!f&&!m&&N(u).length===0,g=di(r,c,h),_=li(c)??(g===`husky`&&h?`.husky`:void 0),v=_!==void 0&&h,y=!_&&(p==="default"||p===`chosen`),ee=(0,t.join)(a,oi),w=[...ea(r,y?c:{folder:(0,t.join)(a,`hooks`),kind:p},g,y),...ot(ee,p===`shared`?u:void 0)],T=y&&f!==void 0&&(0,t.basename)(f)===`.husky`,E=e=>ui((0,t.join)(u,e))===`lefthook`||!function(e,n){let r=P((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return M((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(u,e),D=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...te].map(([t,n])=>s.l({path:`${x}/${t}`,purpose:ne,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(g!==`git`||!!f||!!o.agents?.length),...function(e,n){return te.map(([r,i])=>s.l({path:(0,t.join)(e,S,r),purpose:ne,wanted:n,content:i}))}(a,!f&&w.some(({wanted:e})=>e)),...T?[]:function(e,t){return b.map(n=>s.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:C(n,!0),after:j}))}(_??`.husky`,g===`husky`),function(e,t,n){let r=i.Z(`./${e}/_`),a=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return s.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${a}; } # husky alone runs no hooks in a new worktree
[ -z "\${${d.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:j})}(T?f:_??`.husky`,g===`husky`||T,T),function(e){return{path:W,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes(G)?`intact`:ri.test(e)?`theirs`:`absent`,install:ii,remove:ai}}(m&&g===`git`&&!f||v&&(0,l.existsSync)((0,t.join)(r,`package.json`))),...tr(r,g===`lefthook`?b.filter(E):[]),...await sr(r,g===`pre-commit`),...w],re=`core.hooksPath`,ie=[...v?[{key:re,value:`${st}/_`,purpose:`git runs husky`}]:[],...p===`shared`?[{key:re,value:ee,purpose:`the hooks in ${u} still run`}]:[]],O=new i.Ot(`This repository's core.hooksPath leads outside it, to ${u}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:g,files:D,settings:ie,husky:_,caveat:c.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${i.Z(u)}\`.`:void 0,obstacle:p===`foreign`?O:void 0}}var na=`// An OpenCode plugin that passes events on to agent-gate.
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
`,ra=`## Working under agent-gate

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
`;const ia=`/.agent-gate/hooks/run.sh`;function aa(e,t){return`${t?.projectVariable?`cd "\${${t.projectVariable}:-.}" && `:``}sh "$(git rev-parse --show-toplevel)${ia}" hook ${e} || exit 1`}const K=({value:e})=>JSON.stringify(e).includes(`${ia}\\" hook `);function q(e,t){let n=B(e,t),r=V(n,`hooks`),i=r?.children.find(K),a=i?.children.find(K);if(!r||!i||!a)return t;let o=V(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(K)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return q(e,U(t,s,c))}function oa(e,t,n,a){let o=B(e,t),s=V(o,`hooks`),c=V(s,n);if(!r.Ut(o.value)||s&&!r.Ut(s.value)||c&&!Array.isArray(c.value))throw new i.Ot(`${e} must be an object in which \`hooks.${n}\` is a list. Mend it, and try again.`);return c?H(t,c,a):s?H(t,s,[a],n):H(t,o,{[n]:[a]},`hooks`)}function sa(e,t,n,i){let{path:a,defaults:o={}}=n,s=n.hooks(aa(e,n)),c=e=>{if(!e.includes(ia))return`absent`;let t=(V(B(a,e),`hooks`)?.children.filter(K)??[]).flatMap(({key:e=``,children:t})=>t.filter(K).map(({value:t})=>[e,t]));if(t.length===0)return`absent`;let n=t.length===Object.keys(s).length&&r.Vt(Object.fromEntries(t))===r.Vt(s),i=dr(q(a,e))<dr(e);return n&&!i?`intact`:`edited`};return{path:a,purpose:`hooks for ${t}`,wanted:i,standing:c,install(e){if(e!==void 0&&c(e)===`intact`)return e;let t=e?.trim()?q(a,e):`{}
`;for(let[e,n]of Object.entries(o)){let i=B(a,t);r.Ut(i.value)&&!V(i,e)&&(t=H(t,i,n,e))}return Object.entries(s).reduce((e,[t,n])=>oa(a,e,t,n),t)},remove(e){let t=q(a,e);return!/\/[/*]/.test(t)&&r.Vt(B(a,t).value)===r.Vt(o)?void 0:t}}}const ca={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},la={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function ua({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(h.t,e));if(n===void 0)return h.n.filter(e=>t.includes(e));throw new i.Ot(`There is no agent "${n}".${i.Q(n,h.n)} The agents are ${h.n.join(`, `)}.`)}function da(e,t){let{title:n,settings:r}=h.t[e];return r?sa(e,n,r,t):s.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:na,comment:[`//`]})}async function eo({root:e},n){let{title:a,settings:o}=h.t[n],s=`agent.${n}`,c=(o?[o.path,o.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=h.o(i.lt((0,t.join)(e,n)));return r?.disableAllHooks===!0||h.a(r?.hooksConfig).enabled===!1});if(c)return{id:s,status:`failed`,message:`${c} switches all hooks off.`,remedy:`Take that setting out.`};let l=await i.H([`sh`,`-c`,aa(n,o)],{cwd:e,env:i.d(e,[...r.W,...r.G])});return l.exitCode===0&&h.o(`${l.stdout}`)?{id:s,status:`ok`,message:`The hook command of ${a} reaches the gate.`}:{id:s,status:`failed`,message:`The hook command of ${a} fails: ${l.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const to={files(e){let t=ua(e),n=t.map(e=>ca[e]);return[...h.n.map(e=>da(e,t.includes(e))),...[...new Set(Object.values(ca))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return s.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:ra,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>ua(e).flatMap(e=>la[e]??[]),prove(e){let t=h.n.filter(t=>k(e,da(t,!1))!==`absent`);return Promise.all(t.map(t=>eo(e,t)))}};var no=/* @__PURE__ */ e.r(g.t(),1),ro=`name: agent-gate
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
`;const J=`${i.y}/action`,Y=Array.from({length:10},(e,t)=>`bundle-${t}`),io=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${Y.length} }, (_, index) => {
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
`;function ao(){let e=(0,t.join)(__dirname,`..`),n=(0,l.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,l.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,l.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function oo(e){let t;return Y.map((n,i)=>{let a=t=>s.l({...e,path:`${J}/${n}`,content:t}),o=a(``),c=e=>{t??=ao();let n=`# agent-gate ${v.t}, format 1, SHA-256 ${r.Wt(t)}
`;if(e?.includes(n)&&o.standing(e)===`intact`)return e;let s=Math.ceil(t.length/Y.length),c={[_.constants.BROTLI_PARAM_QUALITY]:5,[_.constants.BROTLI_PARAM_LGWIN]:24},l=(0,_.brotliCompressSync)(t.subarray(i*s,(i+1)*s),{params:c});return a(`${n}${l.toString(`base64url`)}
`).install(e)};return{...o,install:c}})}function so(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=ro.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...oo(t),s.l({...t,path:`${J}/.gitattributes`,content:`bundle-* binary linguist-generated
`}),s.l({...t,path:`${J}/.rgignore`,content:`bundle-*
`}),s.l({...t,path:`${J}/main`,content:io,comment:[`//`]}),s.l({...t,path:`${J}/action.yml`,content:n})]}const co=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function lo({root:e}){let t=i.B(e,i.f()),n=i.V(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function uo(e){let t=await lo(e);return t.length>0&&t.every(({host:e})=>co.test(e))}const es=`npm install --global --force corepack && corepack enable`,X=`"$RUNNER_TEMP/venv"`,ts=[`test`,`tests`,`testing`,`dev`],ns=[`requirements.txt`,...ts.flatMap(e=>[`requirements-${e}.txt`,`${e}-requirements.txt`,`requirements/${e}.txt`])];function rs(e){return/^[A-Za-z._][\w./-]*$/.test(e)?e:JSON.stringify(e.replace(/\$\{\{/g,e=>`${e} '${e}' }}`))}function is({folder:e},t){return t.length===0?[]:[`- run: ${t.length===1?`${t[0]}
`:`|
${t.map(e=>`    ${e}
`).join(``)}`}${e===`.`?``:`  working-directory: ${rs(e)}
`}`]}function as({folder:e,has:n},r,i){let a=i.find(n);return a?[`- uses: actions/setup-${r}@v6
  with:
    ${r}-version-file: ${rs(t.posix.join(e,a))}
`]:[]}function os({has:e,read:t}){return e(`pnpm-lock.yaml`)?[es,`pnpm install --frozen-lockfile`]:e(`yarn.lock`)?[es,`yarn install --frozen-lockfile`]:e(`package-lock.json`)||e(`npm-shrinkwrap.json`)?[`npm ci`]:/"((dev)?dependencies|workspaces)"/i.test(t(`package.json`))?[`npm install`]:[]}function ss({read:e}){try{return p.X(e(`pyproject.toml`))}catch{}}function cs(e){let{has:t}=e,n=ss(e),r=(...e)=>ts.find(t=>s.s(n,[...e,t])),[i,a]=[r(`dependency-groups`),r(`project`,`optional-dependencies`)],o=(...e)=>e.filter(Boolean).join(` `);if(t(`uv.lock`))return[o(`UV_PROJECT_ENVIRONMENT=${X} pipx run uv sync --frozen`,i&&`--group ${i}`,a&&`--extra ${a}`)];let c=`python3 -m venv ${X} && . ${X}/bin/activate`;if(t(`poetry.lock`))return[c,`pipx run poetry install --all-groups`];let l=t(`setup.py`)||[`project`,`build-system`].some(e=>s.s(n,[e]));return[c,...i?[`pip install --upgrade pip`]:[],o(`pip install pytest`,...ns.filter(t).map(e=>`-r ${e}`),i&&`--group ${i}`,l&&(a?`-e '.[${a}]'`:`-e .`))]}function ls(e,n,r=``){let a={folder:n,has:r=>(0,l.existsSync)((0,t.join)(e,n,r)),read:r=>i.lt((0,t.join)(e,n,r))??``},o=[...as(a,`node`,[`.nvmrc`,`.node-version`]),...is(a,os(a))];if(!r.endsWith(`pytest`))return o;let s=is(a,[...cs(a),`echo ${X}/bin >> "$GITHUB_PATH"`]);return[...o,...as(a,`python`,[`.python-version`]),...s]}function us(e){let n=y.r(e,r.G),a=ls(e,`.`,n.find(({folder:e})=>e===`.`)?.command),o=(0,l.existsSync)((0,t.join)(e,`pnpm-workspace.yaml`))||/"workspaces"/.test(i.lt((0,t.join)(e,`package.json`))??``),s=n.filter(({folder:e,command:t})=>e!==`.`&&(!o||t.endsWith(`pytest`)));return[...a,...s.flatMap(({folder:t,command:n})=>ls(e,t,n))].join(``)}const ds=`agent-gate`,Z=`./${J}`,ec=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`,tc=`hashFiles('${J}/action.yml')`,nc=e=>e.replace(/^(?=.)/gm,`      `),rc=`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;function ic(e){return`- uses: ${e}
${e===Z?`  if: ${tc} != ''
`:``}`}function ac(e,t){return`name: agent-gate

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
    if: ${ec}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${nc(function(e,t){let n=us(e),r=`    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${J}'
`;return`- uses: actions/checkout@v7
  with:
    persist-credentials: false
${n&&r}${n}# If your tests need more, add steps here and delete this file's first line.
- id: gate
  uses: ${t}
  with:
    comment: false
`}(e,t))}
  # The check to require. It runs none of that code, judges the diff again, and writes the comment and the status.
  confirm:
    # A skipped job passes a required check, so this one has that name only when it runs.
    name: \${{ (${ec}) && '${ds}' || 'no check' }}
    needs: judge
    if: always() && (${ec})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${nc(function(e){let t=`- name: Until the default branch has the gate, the other job decides
  if: ${tc} == ''
  run: test '\${{ needs.judge.result }}' = success
`;return`${rc}${ic(e)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${e===Z?t:``}`}(t))}
  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${r.Bt}') ||
      contains(github.event.changes.body.from, '${r.Bt}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${t===Z?`      contents: read
`:``}      pull-requests: read
    steps:
${nc(`${t===Z?`${rc}    sparse-checkout: ${J}
`:``}${ic(t)}  with:
    role: rerun
`)}`}const Q=`.github/workflows/agent-gate.yml`;function oc({wishes:{action:e}}){if(e===void 0||e===Z||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new i.Ot(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function sc({root:e}){let n=i.lt((0,t.join)(e,Q));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(Z)?Z:``)}const cc={files:async function(e){let[t,n]=[oc(e),sc(e)],r=t??n??Z,i=t!==void 0||!await uo(e),a=s.l({path:Q,purpose:`the pull-request check`,wanted:i,content:()=>ac(e.root,r||Z)}),o=e=>r!==n&&a.standing(e)===`intact`?`absent`:a.standing(e);return[...so(i&&r===Z),{...a,standing:o}]},advice:function(e){let[n,r]=[oc(e),sc(e)];return r===void 0?[]:[`Once this is merged, make "${ds}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==Z&&(0,l.existsSync)((0,t.join)(e.root,J))&&`The workflow no longer runs ${J}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},$=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],lc=[`.github/workflows/`,...$,`${J}/`,`${i.y}/config.*`,i.C],uc="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function dc({root:e}){return $.find(n=>(0,l.existsSync)((0,t.join)(e,n)))??$[0]}function el({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new i.Ot(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function tl(e,t){let n=t===dc(e)?el(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=s.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>lc.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function nl(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,no.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function rl(e){if(!(0,l.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=dc(e),r=i.lt((0,t.join)(e.root,n))??``,a=(0,l.existsSync)((0,t.join)(e.root,J))?[`${J}/main`]:[],o=[[`the workflows`,Q,`.github/workflows/*.yml`,`.github/workflows/*.yaml`],[`CODEOWNERS`,n],[`the policy`,i.g],[`the Action's copy`,...a]].filter(([,...e])=>e.some(e=>!nl(r,e))).map(([e])=>e);return o.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`A pull request could replace the check, as no code owner covers ${o.join(`, `)}.`,remedy:uc}]}const il=[cc,{files:e=>$.map(t=>tl(e,t)),advice:e=>rl(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${uc}`),prove:rl},to];async function al(e,t={},n={mode:`enforce`}){let r={...await i.r(e),wishes:t},a=i.B(r.root,i.f()),o=await ta(r,a),c=await Promise.all(il.map(e=>e.files(r)));return{site:r,git:a,hooks:o,files:[s.t(r.root,n),...o.files,...c.flat()]}}async function ol({site:e,git:t}){let n=i.V(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,l.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}const sl=`agent-gate.policy`;async function cl({git:e},t){await e([`config`,`--local`,`--replace-all`,sl,r.Wt(t)])}const ll=[x,st,`package.json`,L,...ln];function ul({site:e},n){return n.flatMap(({path:n})=>!(0,t.isAbsolute)(n)&&i.ot(e.root,`${e.root}/${n}`)||[])}function dl(e){return[...ll,...ul(e,e.hooks.files)]}async function eu(e){let{husky:n}=e.hooks;return n?(await ol(e)).flatMap(e=>{let r=(0,t.join)(e,n);return lt(r).length>0&&i.ot(O(e),O((0,t.join)(r,`_`)))?r:[]}):[]}async function tu(e){return(await eu(e)).map(n=>({verb:`create`,target:ae(e.site,(0,t.join)(n,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>en(n)}))}function nu({site:e}){return i.i(e.root,async e=>{let t=await i.L.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function ru(e){let{git:t}=e;if(await nu(e)||i.V(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[a,...o]=new Set([n,r].flatMap(i.V));return!a||o.length>0?[]:[{key:`init.defaultBranch`,value:a.slice(11),purpose:`the base branch`}]}async function iu(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...rn(n,t),...await ru(e),...i.settings]){if(await sn(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>cn(r,o)})}return a}async function au({site:e,git:n,files:r}){let a=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(k(e,n))),o=[...new Set(a.map(({path:e})=>`${e}
`))].join(``);return i.V(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function ou(e,{choices:t}){let{site:a}=e,o=await r.ft(n.M(a.root)),s=await au(e),c=[!await nu(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,!nn(a)&&`The hooks run the gate that each person has installed, as it is not one of the project's dependencies. Where they find none, they stop git, except in observe mode.`,/git|pre-commit/.test(e.hooks.manager)&&!e.hooks.files.some(({path:e,wanted:t})=>t&&e===`package.json`)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${i.X(s)}. Add them with \`git add -f\`, or other clones go without.`,!o.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",o.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==o.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&o.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all(il.map(e=>e.advice?.(a)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function su({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>k(e,t)!==`absent`)))throw new i.Ot("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports.C=le,exports.S=k,exports._=function(e){let n=(0,t.join)(e,`_`);return N(n).some(e=>i.lt((0,t.join)(n,e))!==ut)},exports.a=al,exports.b=A,exports.c=ds,exports.d=Y,exports.f=function(e){let n=rr(s.a(L,i.lt((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(ir);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(R))].join()}},exports.foldersWithoutStubs=eu,exports.g=tn,exports.h=async function(e,t){for(let n of[...t.map(e=>e.key),F])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.i=async function({site:e,git:n}){let a=i.lt((0,t.join)(e.root,i.g));if(a===void 0)return!1;let[o]=i.V(await n([`config`,`--local`,`--get`,sl],{answers:[1]}));return o===void 0?a===s.n({mode:`enforce`,test:ee.t(e.root,r.G)}):r.Wt(a)===o},exports.ignoredFiles=au,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>sn(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&k(e,t)===`absent`)},exports.l=lo,exports.m=async function(e){let t=[];for(let n of await on(e,F)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await sn(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.n=function(e){return[...i._,...ll,...ul(e,e.files)]},exports.o=ol,exports.p=function(e){let t=dn(e),n=t&&er(e,t),r=[...b,`post-checkout`].flatMap(e=>nr(s.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==I)].join()}},exports.planInit=async function(e){let{cwd:c,cli:l,wishes:u,choices:d,local:f}=e,p=await al(c,u,d),{site:m,hooks:h}=p;if(h.obstacle)throw h.obstacle;f?await a.i(m.root,dl(p),`The hooks cannot run, so nothing is checked.`):await a.i(m.root,function(e){let t=e.files.filter(e=>e.wanted),n=e.site.wishes.owners?$:[];return[...i._,...dl(e),...n,...ul(e,t)]}(p)),f?su(p):await r.ft(s.i(m.root)?n.M(m.root):{bytesUpTo:()=>Buffer.from(s.n(d))});let g=p.files.filter(({path:e})=>!f||(0,t.isAbsolute)(e));le(m,g),h.husky&&o.u((0,t.join)(m.root,h.husky,`_`));let _=tt(m,g,(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),v=await iu(p,l),y=({target:e})=>e===`core.hooksPath`;return{steps:[...v.filter(e=>!y(e)),..._.map(e=>e.target===`.agent-gate/config.yaml`?function(e,t,n){return{...t,take:()=>cl(e,s.n(n)).then(t.take)}}(p,e,d):e),...await tu(p),...v.filter(y)],advice:()=>ou(p,e)}},exports.r=async function({git:e}){await e([`config`,`--local`,`--unset-all`,sl],{answers:[5]})},exports.s=il,exports.t=dl,exports.u=uo,exports.v=function(e){let n=(0,t.join)(e,`_`),r=dt(),a=e=>{i.lt((0,t.join)(n,e))===(r[e]??ut)&&(0,l.rmSync)((0,t.join)(n,e))};for(let e of[...ct,`h`,`husky.sh`])a(e);i.at(n).length===1&&a(`.gitignore`),A(n)},exports.x=ae,exports.y=tt;