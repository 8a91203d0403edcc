"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:fs"),n=require("node:path");const r=require("./contracts.cjs"),i=require("./judge.cjs"),a=require("./git.cjs"),o=require("./sparse.cjs"),s=require("./engine.cjs"),c=require("./agent-hook.cjs"),l=require("./tools-execution.cjs"),u=require("./config2.cjs");let d=require("node:buffer");const f=require("./encode.cjs");let p=require("node:zlib");const m=require("./version.cjs");let h=require("node:os");const g=require("./jsonc.cjs"),_=require("./ignore.cjs"),v=require("./projects.cjs"),y=require("./shell.cjs"),b=require("./detect.cjs"),x=[`pre-commit`,`pre-push`],S=`${a.It}/hooks`,C=`agent-gate`,ee=Object.entries({"run.sh":`#!/bin/sh
# Finds agent-gate and runs it with these arguments. It never downloads anything, and it fails if it finds nothing.

subcommand=\${1-}

# An agent's hook must exit 0, and tells the person through this field of its answer.
case "$subcommand \${2-}" in
  'hook pre-'*) notice= ;;
  'hook cursor') notice=user_message ;;
  'hook opencode') notice=notice ;;
  'hook '*) notice=systemMessage ;;
  *) notice= ;;
esac
# An agent starts this script as an alias of git's, which sets these.
[ -z "$notice" ] || unset GIT_DIR GIT_WORK_TREE GIT_PREFIX

stop() {
  printf 'agent-gate: %s\\n' "$@" >&2
  if [ -n "$notice" ]; then
    printf '{"%s":"agent-gate: %s"}\\n' "$notice" "$1"
    exit 0
  fi
  [ "$subcommand" = hook ] || exit 2
  # While the gate is on trial, a teammate who has not installed it can go on working.
  if git grep -qE "^mode: *[\\"']?observe" HEAD -- ':/.agent-gate/config.y*ml' 2>/dev/null; then
    echo 'agent-gate: in observe mode that stops nothing.' >&2
    exit 0
  fi
  # An install turns the hooks on in a release job too, where nobody can follow the advice.
  if [ "\${GITHUB_ACTIONS-}\${GITLAB_CI-}" = true ]; then
    echo 'agent-gate: in a CI job that stops nothing.' >&2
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

run() {
  [ -n "$notice" ] || exec "$@"
  "$@" || stop 'the gate failed, so nothing was checked. Run agent-gate doctor.'
  exit 0
}

run_if_there() {
  [ -f "$1" ] || return 0
  command -v node >/dev/null 2>&1 || no_node
  run node "$@"
}

# The package that this script is in, then the project's own copy.
for cli in "$(dirname "$0")/../dist/cli.cjs" node_modules/agent-gate/dist/cli.cjs; do run_if_there "$cli" "$@"; done
# A new worktree has no node_modules, so it borrows from the first one.
root=$(git rev-parse --show-toplevel 2>/dev/null)
git_folder=$(git rev-parse --git-common-dir 2>/dev/null)
for folder in "$root" "$git_folder/.."; do run_if_there "$folder/node_modules/agent-gate/dist/cli.cjs" "$@"; done

if command -v agent-gate >/dev/null 2>&1; then
  command -v node >/dev/null 2>&1 && run agent-gate "$@"
  # A version manager's wrapper may find Node by itself.
  agent-gate --version >/dev/null 2>&1 || no_node
  run agent-gate "$@"
fi

run_if_there "$(git config agent-gate.cli)" "$@"
# The repository's copy of the Action holds the whole gate. It is unpacked once.
run_if_there "$root/.agent-gate/action/cli" "$git_folder/agent-gate" "$@"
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
`}const T=`.before-agent-gate`,E=e=>(0,n.join)((0,n.dirname)(e)+T,(0,n.basename)(e)),D=e=>x.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function O(e){let n=(0,t.lstatSync)(e,{throwIfNoEntry:!1});return n&&(n.isSymbolicLink()?`link ${(0,t.readlinkSync)(e)}`:`file ${n.ino}`)}function ne(e){let r=(0,n.dirname)(e);(0,t.mkdirSync)(r+T,{recursive:!0});for(let e of process.platform===`win32`?[]:s.O(r)){let i=E((0,n.join)(r,e));D(e)||/\.(sample|tmp)$/.test(e)||O(i)||(0,t.symlinkSync)((0,n.join)(`..`,(0,n.basename)(r),e),i)}O(E(e))||((0,t.lstatSync)(e).isSymbolicLink()?(0,t.symlinkSync)((0,t.readlinkSync)(e),E(e)):(0,t.linkSync)(e,E(e)))}function re(e){if(!D((0,n.basename)(e))||!O(E(e)))return!1;(0,t.renameSync)(E(e),e);let r=(0,n.dirname)(e)+T;return s.O(r).filter(e=>D(e)||!(0,t.lstatSync)((0,n.join)(r,e)).isSymbolicLink()).length===0&&(0,t.rmSync)(r,{recursive:!0}),!0}function k(e){return(0,t.existsSync)(e)?t.realpathSync.native(e):(0,n.dirname)(e)===e?e:(0,n.join)(k((0,n.dirname)(e)),(0,n.basename)(e))}function ie({root:e},t){return s.k(e,(0,n.resolve)(e,t))??t}function ae({root:e,commonDir:t},{path:r,displaces:i}){let a=(0,n.resolve)(e,r),o=i?(0,n.join)(k((0,n.dirname)(a)),(0,n.basename)(a)):k(a),c=s.k(k(t),o)!==void 0;return((0,n.isAbsolute)(r)?c:!c&&s.k(e,o))?o:void 0}function oe(e){let t=e&&s.U(e);return t&&f.r(t)?t.replaceAll(`\r
`,`
`):t}function se(e,t){if((0,d.isUtf8)(e)&&!e.includes(0))return;let n=s.Q(e)??1;throw new s.et(`${t}:${n}: The file is not UTF-8 text. Save it as UTF-8, and run the command again.`)}function A(e,t){let n=ae(e,t),r=n===void 0||t.displaces?void 0:oe(s.A(n));return r===void 0?`absent`:t.standing(r)}function j(e){!(0,t.existsSync)(e)||s.O(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,t.rmdirSync)(e),j((0,n.dirname)(e)))}function ce(e,t){let r=t.flatMap(t=>ae(e,t)??[]);for(let e of new Set(r.map(n.dirname)))s.y(e)}const le=e=>process.platform!==`win32`&&!((0,t.statSync)(e).mode&64);function ue(e,r,i,a){let{executable:o,displaces:c}=a;if(i===void 0){s.v(e,r),re(e)||(0,t.rmSync)(e,{force:!0}),j((0,n.dirname)(e));return}c&&(s.v(e,r),ne(e));let l=c||!(0,t.lstatSync)(e,{throwIfNoEntry:!1});s._(e,r,i,o&&l?493:void 0),o&&le(e)&&(0,t.chmodSync)(e,493)}function de(e,n,r,i){let a=s.A(n),o=r.some(({displaces:e})=>e)?void 0:a,c=oe(o),l;for(let e of r){let t=c===void 0?`absent`:e.standing(c),r=i(e,t,c),a=t===`intact`&&e.wanted&&e.executable&&le(n);(r!==c||a)&&(l=e),c=r}if(!l)return;let[u,d]=[l,ie(e,n)];if(u.displaces){let e=n;if(![void 0,O(e)].includes(O(E(e))))throw new s.et(`${e} has to be set aside, and an older hook is in ${E(e)}. Remove one of the two.`)}else if(a)se(a,d);else if((0,t.statSync)(n,{throwIfNoEntry:!1})?.isDirectory())throw new s.et(`${d} is a folder, and the gate needs a file there. Move it away.`);let p=c===void 0?void 0:f.t(o??Buffer.alloc(0),c);return{verb:c===void 0?`remove`:a===void 0?`create`:`change`,target:d,purpose:u.purpose,bytes:p?.length,take:()=>ue(n,a,p,u)}}function et(e,t,n){let r=/* @__PURE__ */ new Map;for(let i of t){let t=ae(e,i);if(t!==void 0)r.set(t,[...r.get(t)??[],i]);else if(n(i,`absent`,void 0)!==void 0)throw new s.et(`${i.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>de(e,t,r,n)??[])}const tt=/^(change_?log|changes|history|news|release[-_]?notes)(\.(md|rst|txt|adoc))?$/i,nt=[`.changeset`,`.changes`,`changelog.d`,`changelog`,`changes`,`news`,`newsfragments`,`releasenotes`],rt=[`docs`,`doc`],it=[`packages`,`crates`],at=[`.md`,`.mdx`,`.rst`,`.adoc`];function ot(e,r){if(!l.Y((0,n.join)(e,r)))return[];let i=(0,t.readdirSync)((0,n.join)(e,r),{withFileTypes:!0}),a=i.filter(e=>e.isDirectory()).flatMap(({name:t})=>s.O((0,n.join)(e,r,t))),o=new Set([...i.map(({name:e})=>e),...a].map(e=>(0,n.extname)(e)));return at.filter(e=>o.has(e)).map(e=>`${r}/**/*${e}`)}function st(e){let r=s.O(e).filter(t=>tt.test(t)&&!l.Y((0,n.join)(e,t))),i=it.filter(r=>l.Y((0,n.join)(e,r))&&s.O((0,n.join)(e,r)).some(i=>(0,t.existsSync)((0,n.join)(e,r,i,`CHANGELOG.md`)))),a=l.Y((0,n.join)(e,`.changeset`))?[`.changeset/**/*.md`]:[],o=[...nt,...rt].flatMap(t=>ot(e,t));return[.../* @__PURE__ */ new Set([...r.sort(),...i.map(e=>`${e}/*/CHANGELOG.md`),...a,...o])]}var ct=`name: agent-gate
description: Decides from git and the test runner whether a coding agent's work is really done.
author: The agent-gate contributors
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
`;const lt=/^(?:github:|(?:git\+)?(?:(?:https|ssh|git):\/\/)?(?:git@)?(?:codeload\.)?github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?(?:(?:#(?:commit=)?|\/tar\.gz\/)([0-9a-f]{40}))?\/?$/,ut=(0,n.join)(__dirname,`../..`);function dt(e){let[t,...r]=e.split(`${n.sep}node_modules${n.sep}`);if(!t||r.length===0||(0,n.basename)((0,n.dirname)(e))!==`node_modules`)return;let a=(0,n.basename)(e);return i.ht.map(e=>e.lockedAddress?.(t,a)).find(Boolean)}function en(e=ut){let[,t,r]=lt.exec(dt(e)??``)??[];if(t&&r)return{repository:t,ref:r,version:s.t};let i=c.A(s.M((0,n.join)(e,`package.json`)));if(!i||!Object.values(c.k(i.bin)).includes(`dist/cli.cjs`))return;let a=lt.exec(c.j(i.repository,c.k(i.repository).url)??``)?.[1],o=/^[0-9a-f]{40}$/.exec(c.j(i.gitHead)??``)?.[0];return a?{repository:a,ref:o??`v${s.t}`,version:s.t}:void 0}function tn({repository:e,ref:t,version:n}){return t.startsWith(`v`)?`${e}@${t}`:`${e}@${t} # v${n}`}const M=`${a.It}/action`,N=Array.from({length:10},(e,t)=>`bundle-${t}`),nn=`const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const part = (index) => fs.readFileSync(path.join(process.argv[1], '../bundle-' + index), 'utf8');
function unpack(parent) {
  const decode = (text) => zlib.brotliDecompressSync(Buffer.from(text.replace(/^#.*/gm, ''), 'base64url'));
  const archive = Buffer.concat(Array.from({ length: ${N.length} }, (_, index) => decode(part(index))));
  const folder = fs.mkdtempSync(path.join(parent, 'agent-gate-'));
  let at = archive.indexOf('\\n') + 1;
  for (const [name, size] of JSON.parse(archive.subarray(0, at))) {
    fs.mkdirSync(path.join(folder, name, '..'), { recursive: true });
    fs.writeFileSync(path.join(folder, name), archive.subarray(at, (at += size)));
  }
  return folder;
}
`,rn=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
${nn}modules.createRequire(process.argv[1])(path.join(unpack(process.env.RUNNER_TEMP), 'action.cjs'));
`,an=`// For hooks that find no installed gate. The first argument is the folder in which the unpacked bundle is kept.
${nn}const parent = path.resolve(process.argv[2]);
const folder = path.join(parent, 'copy-' + /SHA-256 (\\w{16})/.exec(part(0))[1]);
if (!fs.existsSync(folder)) {
  fs.mkdirSync(parent, { recursive: true });
  const draft = unpack(parent);
  try {
    fs.renameSync(draft, folder);
  } catch {
    // Another hook was faster.
    fs.rmSync(draft, { recursive: true });
  }
}
process.argv.splice(1, 2, path.join(folder, 'cli.cjs'));
modules.createRequire(process.argv[1])(process.argv[1]);
`;function on(e){let t=e=>e?1:4,n=e.reduce((e,{size:n,isGrammar:r})=>e+n*t(r),0),r=n=>{let[r,i]=[0,n];for(let{size:n,isGrammar:a}of e){let e=Math.min(n,Math.ceil(i/t(a)));r+=e,i=Math.max(0,i-e*t(a))}return r};return[0,...N.map((e,t)=>r(n*(t+1)/N.length))]}function sn(){let e=(0,n.join)(__dirname,`..`),r=(0,t.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(r=>(0,t.statSync)((0,n.join)(e,r)).isFile()).sort(),i=r.map(r=>(0,t.readFileSync)((0,n.join)(e,r))),a=JSON.stringify(r.map((e,t)=>[e,i[t]?.length])),o=[Buffer.from(`${a}
`),...i],s=[!1,...r.map(e=>e.endsWith(`.wasm`))],c=on(o.map(({length:e},t)=>({size:e,isGrammar:s[t]===!0})));return{bytes:Buffer.concat(o),cuts:c}}function cn(e,t){let n=Buffer.from(e.replace(/^#.*/gm,``),`base64url`);try{return(0,p.brotliDecompressSync)(n,{maxOutputLength:t.length}).equals(t)}catch{return!1}}function ln(e){let t,n=({bytes:e,cuts:t}=sn())=>({bytes:e,cuts:t,heading:`# agent-gate ${s.t}, format 1, SHA-256 ${a.Qt(e)}
`});return N.map((r,i)=>{let a=t=>u.u({...e,path:`${M}/${r}`,content:t}),o=a(``),s=e=>{t??=n();let{bytes:r,cuts:s,heading:c}=t,l=r.subarray(s[i],s[i+1]);if(e?.includes(c)&&o.standing(e)===`intact`&&cn(e,l))return e;let u={[p.constants.BROTLI_PARAM_QUALITY]:5,[p.constants.BROTLI_PARAM_LGWIN]:24};return a(`${c}${(0,p.brotliCompressSync)(l,{params:u}).toString(`base64url`)}
`).install(e)};return{...o,install:s}})}function un(e,t=!1){let n={purpose:`the Action, which the workflow runs`,wanted:e,isAddedByUpgrade:t},r=ct.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...ln(n),u.u({...n,path:`${M}/.gitattributes`,content:`bundle-* binary linguist-generated
`}),u.u({...n,path:`${M}/.rgignore`,content:`bundle-*
`}),u.u({...n,path:`${M}/cli`,content:an,comment:[`//`]}),u.u({...n,path:`${M}/main`,content:rn,comment:[`//`]}),u.u({...n,path:`${M}/action.yml`,content:r})]}function dn(e){let r=`action-copy`,i=s.O((0,n.join)(e,M)).map(e=>`${M}/${e}`);if(i.length===0)return[];if(!(0,t.existsSync)((0,n.join)(ut,`package.json`)))return[{id:r,status:`skipped`,message:`This gate is itself the copy, so there is no release to compare it with.`,remedy:"Install agent-gate, and run its `doctor`."}];let o=un(!0),c=t=>s.M((0,n.join)(e,t))?.replaceAll(`\r
`,`
`),l=[...o.filter(({path:e,install:t})=>t(c(e))!==c(e)).map(({path:e})=>e),...i.filter(e=>!o.some(t=>t.path===e))];if(l.length===0)return[{id:r,status:`ok`,message:`${M} holds the installed release, ${s.t}, byte for byte.`}];let u=c(`${M}/${N[0]}`)?.includes(a.Qt(sn().bytes));return[{id:r,status:u?`failed`:`warning`,message:u?`${a.ht(l,3)} of the Action's copy differs from the installed release, which the copy claims to be.`:`${M} is not the installed release, so its content could not be confirmed.`,remedy:"Run `agent-gate upgrade --force`, and delete any other file in that folder."}]}var er=(0,n.join)(__dirname,`../assets`,`husky`);const tr=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,nr=/^#!.*\b(ba|da|k|z)?sh\b/,rr=/^[a-z0-9]+(-[a-z0-9]+)+$/;function P(e){try{return(0,t.accessSync)(e,t.constants.X_OK),!0}catch{return!1}}function F(e){return s.O(e).filter(t=>rr.test(t)&&P((0,n.join)(e,t)))}function ir(e){let t=s.A(e);return t?s.U(t):``}function ar({root:e,path:r,hook:i,tracked:a,wanted:o}){let s=(0,n.resolve)(e,r),c=(0,t.lstatSync)(s,{throwIfNoEntry:!1}),l=ir(s),d=l.includes(`agent-gate:begin`)&&!c?.isSymbolicLink(),f=c?.isFile()&&nr.test(l)&&!l.includes(`\uFFFD`)&&P(s),p=c!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(l)?.[1]??(0,n.basename)(r),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${T}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=w(i,a)+(p||l.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${i.slice(4)}${c?`, then your own hook`:``}`;return{...u.l({path:r,purpose:_,wanted:o,content:g,preamble:`#!/bin/sh
`,after:tr}),executable:!0,displaces:p}}function or(e,t){let r=t===void 0?[]:[...x,...F(t)];return[.../* @__PURE__ */ new Set([...r,...F(e)])].map(i=>{let o=x.find(e=>e===i),s=a.gt((0,n.join)(t??``,i));return u.u({path:(0,n.join)(e,i),purpose:o?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(i),executable:!0,content:`#!/bin/sh
${o?w(o,!1):``}[ ! -x ${s} ] || exec ${s} "$@"
`})})}const sr=`.husky`,cr=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function lr(e){return[`.gitignore`,`h`,`husky.sh`,...cr].filter(r=>!(0,t.existsSync)((0,n.join)(e,`_`,r)))}const ur=`#!/usr/bin/env sh
. "$(dirname "$0")/h"`;function dr(){return{".gitignore":`*`,h:s.M(er),"husky.sh":``}}function ei(e){let t=dr();for(let r of lr(e)){let i=t[r];s.b((0,n.join)(e,`_`,r),i??ur,i===void 0?493:void 0)}}function ti(){return(process.env.PATH??``).split(n.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(n.delimiter)}function ni({root:e,commonDir:r}){return[e,(0,n.dirname)(r)].some(e=>(0,t.existsSync)((0,n.join)(e,`node_modules/agent-gate/dist/cli.cjs`)))}function ri(e,r){let i=ti().split(n.delimiter);return ni(e)||i.some(e=>(0,t.existsSync)((0,n.join)(e,`agent-gate`)))?[]:[{key:`agent-gate.cli`,value:(0,t.realpathSync)(r),purpose:`where the hooks find the gate`}]}const I=`agent-gate.added`;async function ii(e){let t=a.tt(await e([`config`,`--show-scope`,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function ai(e,t){return a.tt(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function L(e,{key:t,value:n}){return(await ai(e,t)).at(-1)===n}async function oi(e,{key:t,value:n}){let r=`${t}=${n}`;(await ai(e,I)).includes(r)||await e([`config`,`--local`,`--add`,I,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const R=`agent-gate`,si=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),ci={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function z(e){return si.find(r=>(0,t.existsSync)((0,n.join)(e,r)))}function li(e,t){let r=s.M((0,n.join)(e,t))??``;if(!t.endsWith(`.toml`))return u.o(t,r);try{return l.ut(r)}catch(e){throw new s.et(`${t} is not valid: ${s.tt(e)}`)}}function ui(e,t){let r=z(e);if(!r)return[];let i=`${u.c(li(e,r),[`source_dir`])??`.lefthook`}`,a=x.map(e=>u.u({path:n.posix.join(i,e,R),purpose:`calls the gate`,wanted:t.includes(e),executable:!0,content:`#!/bin/sh
${w(e,!0)}`})),o=`runs the gate`,s=r.endsWith(`.toml`)?[u.l({path:r,purpose:o,wanted:t.length>0,content:(e=``)=>x.filter(n=>t.includes(n)||e.includes(`[${n}.scripts.${R}]`)).map(e=>l.lt({[e]:{scripts:{[R]:ci[e]}}}).replace(/\n*$/,`
`)).join(``)})]:x.map(e=>u.s({path:r,purpose:o,wanted:t.includes(e),place:()=>[e,`scripts`,R],value:ci[e]}));return[...a,...s]}function di(e){if(!a.Zt(e))return[];let t=[e.commands,e.scripts].filter(a.Zt).flatMap(Object.keys),n=[e.jobs].flat().filter(a.Zt);return[...t,...n.flatMap(e=>[`${e.name??e.run??e.script}`,...di(e.group)])]}const B=`.pre-commit-config.yaml`,V=`agent-gate`;function H(e,t){let n=u.c(e,[t]);return Array.isArray(n)?n:[]}const ea=e=>H(e,`hooks`).map(e=>u.c(e,[`id`]));function ta(e){return{repo:`local`,hooks:[{id:V,name:V,entry:`sh ${S}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function na(e){let t=await a.st([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function ra(e,r){if(!(0,t.existsSync)((0,n.join)(e,`.pre-commit-config.yaml`)))return[];let i=e=>{let t=H(e,`repos`),n=t.findIndex(e=>ea(e).includes(V));return[`repos`,n<0?t.length:n]},a=u.s({path:B,purpose:`runs the gate on commit`,wanted:r,place:i,value:ta(await na(e)),variants:[`commit`,`pre-commit`].map(ta)}),o=e=>{let t=a.standing(e);if(t!==`edited`)return t;let n=u.o(B,e),r=u.c(n,i(n));return u.c(r,[`repo`])===`local`&&ea(r).length===1?t:`theirs`};return[{...a,standing:o}]}const ia=/^[ \t]+(?=")/m,aa=/^[ \t]*/,oa=/^\n[ \t]*/;function U(e){let[t,n]=e.children??[];if(e.type===`property`&&t&&n)return{...U(n),key:t.value,start:e.offset};let r=(e.children??[]).map(U),i=e.value;return e.type===`array`&&(i=r.map(e=>e.value)),e.type===`object`&&(i=Object.fromEntries(r.map(e=>[e.key,e.value]))),{start:e.offset,valueStart:e.offset,end:e.offset+e.length,value:i,children:r}}function W(e,t){let{root:n,errorOffset:r,isTooDeep:i}=g.r(t,100);if(i)throw new s.et(`${e} is nested more than 100 levels deep, so it was not edited.`);if(n&&r===void 0)return U(n);let a=t.trimEnd().slice(0,r).split(`
`).length;throw new s.et(`${e}:${a}: This is not valid JSON. Mend it, and run the command again.`)}function sa(e){return[...g.n(e)].filter(g.t).length}function G(e,t){return e?.children.findLast(e=>e.key===t)}function ca(e,t,n){return e.slice(0,t)+n+e.slice(t)}function K(e,t,n,r){let i=ia.exec(e)?.[0]??`  `,a=function(e,t){let n=e.lastIndexOf(`
`,t)+1;return aa.exec(e.slice(n))?.[0]??``}(e,t.valueStart),o=`
${(r===void 0?``:`${JSON.stringify(r)}: `)+JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1);return s?ca(e,s.end,`,${o}`):ca(e,t.valueStart+1,`${o}
${a}`)}function la(e){for(let t of g.n(e)){if(t.text===`,`)return e.slice(0,t.offset)+e.slice(t.offset+1);if(!g.t(t))break}return e}function ua(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=r?.end??t.valueStart+1,a=la(e.slice(i,n.start)),o=a.trim()===``?``:a,s=e.slice(n.end);return r||(s=la(s)),t.children.length===1&&(s=s.replace(oa,``)),e.slice(0,i)+o+s}const q=`package.json`,J=`agent-gate init --local || exit 0`,da=` && (${J})`,eo=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function to(e=`{}`){if(e.includes(J))return e;let t=W(q,e),n=G(t,`scripts`);if(!a.Zt((n??t).value))throw new s.et(`${q} and its \`scripts\` must be objects.`);if(!n)return K(e,t,{prepare:J},`scripts`);let r=G(n,`prepare`);if(!r)return K(e,n,J,`prepare`);let i=JSON.stringify(r.value?r.value+da:J);return e.slice(0,r.valueStart)+i+e.slice(r.end)}function no(e){let t=W(q,e),n=G(t,`scripts`),r=G(n,`prepare`);return!n||r?.value!==J?e.replace(da,``):n.children.length>1?ua(e,n,r):ua(e,t,n)}const ro=`${C}/active`,io={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function ao({root:e,commonDir:t},r){let i=await ii(r),a=i.own?.replaceAll(`\\`,`/`).endsWith(ro)?void 0:i.own,o=a??i.shared,c=k(o===void 0?(0,n.join)(t,`hooks`):(0,n.resolve)(e,o||h.devNull)),l=s.k(k(t),c)!==void 0,u=l?void 0:s.k(e,c),d=l&&o!==void 0&&!(0,n.isAbsolute)(o);return l||u?{folder:c,tracked:u,onlyHere:d,kind:o===void 0?`default`:`chosen`}:{folder:c,kind:a===void 0?`shared`:`foreign`}}function oo({folder:e,tracked:r}){return(0,n.basename)(e)===`_`&&((0,n.basename)((0,n.dirname)(e))===`.husky`||(0,t.existsSync)((0,n.join)(e,`h`)))?r?.slice(0,-2):void 0}function so(e){let t=ir(e);return[`lefthook`,`pre-commit`].find(e=>io[e].test(t))}function co(e,r,i){if(oo(r))return`husky`;let a=r=>(0,t.existsSync)((0,n.join)(e,r)),o=[];z(e)&&o.push(`lefthook`),a(`.pre-commit-config.yaml`)&&o.push(`pre-commit`);let s=o.find(e=>e===so((0,n.join)(r.folder,`pre-commit`)));return s||r.tracked?s??`git`:o[0]??(a(`.husky`)||i&&a(`package.json`)?`husky`:`git`)}function lo(e,{folder:t,tracked:r},i,a){return x.flatMap(o=>{let s=so((0,n.join)(t,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>ar({root:e,path:r?`${r}/${i}`:(0,n.join)(t,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function uo(e,r){let{root:i,commonDir:o,wishes:c}=e,l=await ao(e,r),{folder:d,tracked:f,kind:p}=l,m=function(e){return/"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(s.M((0,n.join)(e,q))??``)}(i),h=p==="default"&&!f&&!m&&F(d).length===0,g=co(i,l,h),_=oo(l)??(g===`husky`&&h?`.husky`:void 0),v=_!==void 0&&h,y=!_&&(p==="default"||p===`chosen`),b=(0,n.join)(o,ro),T=[...lo(i,y?l:{folder:(0,n.join)(o,`hooks`),kind:p},g,y),...or(b,p===`shared`?d:void 0)],E=y&&f!==void 0&&(0,n.basename)(f)===`.husky`,D=e=>so((0,n.join)(d,e))===`lefthook`||!function(e,t){let r=ir((0,n.join)(e,t)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return P((0,n.join)(e,t))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(d,e),O=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...ee].map(([t,n])=>u.u({path:`${S}/${t}`,purpose:te,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(g!==`git`||!!f||!!c.agents?.length),...function(e,t){return ee.map(([r,i])=>u.u({path:(0,n.join)(e,C,r),purpose:te,wanted:t,content:i}))}(o,!f&&T.some(({wanted:e})=>e)),...E?[]:function(e,t){return x.map(n=>u.l({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:w(n,!0),after:tr}))}(_??`.husky`,g===`husky`),function(e,t,n){let r=a.gt(`./${e}/_`),i=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return u.l({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${i}; } # husky alone runs no hooks in a new worktree
[ -z "\${${a.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:tr})}(E?f:_??`.husky`,g===`husky`||E,E),function(e){return{path:q,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes(J)?`intact`:eo.test(e)?`theirs`:`absent`,install:to,remove:no}}(m&&g===`git`&&!f||v&&(0,t.existsSync)((0,n.join)(i,`package.json`))),...ui(i,g===`lefthook`?x.filter(D):[]),...await ra(i,g===`pre-commit`),...T],ne=`core.hooksPath`,re=[...v?[{key:ne,value:`${sr}/_`,purpose:`git runs husky`}]:[],...p===`shared`?[{key:ne,value:b,purpose:`the hooks in ${d} still run`}]:[]],k=new s.et(`This repository's core.hooksPath leads outside it, to ${d}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:g,files:O,settings:re,husky:_,caveat:l.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${a.gt(d)}\`.`:void 0,obstacle:p===`foreign`?k:void 0}}var es=`// An OpenCode plugin that passes events on to agent-gate.
import { execFile } from 'node:child_process';

const GUARDED = /^(write|edit|multiedit|patch|apply_patch|bash)$/;

const textOf = (parts = []) => parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\\n');

export const AgentGate = async ({ client, directory, worktree }) => {
  const briefings = new Map();
  const compacted = new Set();
  // What the gate said to each session's first prompt, and to its latest.
  const promptContexts = new Map();
  const held = new Set();
  // A session that failed, or that the user interrupted, is not sent back to work.
  const spared = new Set();

  const ask = (hook_event_name, session_id, fields) =>
    new Promise((resolve) => {
      // Git has an sh of its own, also on Windows.
      const args = ['-c', 'alias.agent-gate=!sh .agent-gate/hooks/run.sh hook opencode', 'agent-gate'];
      const child = execFile('git', args, { cwd: worktree }, (error, stdout, stderr) => {
        const reply = error ? { notice: stderr || error.message } : JSON.parse(stdout || '{}');
        if (reply.notice) client.tui.showToast({ body: { message: reply.notice, variant: 'warning' } }).catch(() => {});
        resolve(reply);
      });
      child.stdin.on('error', () => {}).end(JSON.stringify({ hook_event_name, session_id, cwd: directory, ...fields }));
    });

  const lastWordsOf = async (id) => {
    try {
      const { data } = await client.session.messages({ path: { id } });
      return textOf(data.findLast(({ info }) => info.role === 'assistant').parts);
    } catch {
      // The work is judged without them.
      return undefined;
    }
  };

  const onIdle = async (id) => {
    if (spared.delete(id) || (await client.session.get({ path: { id } })).data?.parentID) return;
    const fields = { stop_hook_active: held.delete(id), last_assistant_message: await lastWordsOf(id) };
    const { decision, reason } = await ask('session.idle', id, fields);
    if (decision !== 'block') return;
    held.add(id);
    await client.session.promptAsync({ path: { id }, body: { parts: [{ type: 'text', text: reason }] } });
  };

  return {
    async 'experimental.chat.system.transform'({ sessionID }, { system }) {
      const start = compacted.delete(sessionID) ? 'session.compacted' : 'session.created';
      if (!briefings.has(sessionID) || start === 'session.compacted') briefings.set(sessionID, ask(start, sessionID));
      const { context } = await briefings.get(sessionID);
      system.push(...[context, ...(promptContexts.get(sessionID) ?? [])].filter(Boolean));
    },
    async 'chat.message'({ sessionID }, { parts }) {
      const { context } = await ask('chat.message', sessionID, { prompt: textOf(parts) });
      promptContexts.set(sessionID, [...(promptContexts.get(sessionID) ?? []).slice(0, 1), context]);
    },
    async 'tool.execute.before'({ tool, sessionID }, { args }) {
      if (!GUARDED.test(tool)) return;
      const { decision, reason } = await ask('tool.execute.before', sessionID, { tool_name: tool, tool_input: args });
      if (decision === 'deny') throw new Error(reason);
    },
    async 'tool.execute.after'({ tool, sessionID, args }, result) {
      if (!GUARDED.test(tool)) return;
      const tool_response = { output: result.output, exit: result.metadata?.exit };
      const { context } = await ask('tool.execute.after', sessionID, {
        tool_name: tool,
        tool_input: args,
        tool_response,
      });
      if (context) result.output += \`\\n\\n\${context}\`;
    },
    async event({ event: { type, properties } }) {
      if (type === 'session.compacted') compacted.add(properties.sessionID);
      if (type === 'session.error') spared.add(properties.sessionID);
      if (type === 'session.idle') await onIdle(properties.sessionID);
    },
  };
};
`,ts=`## Working under agent-gate

agent-gate decides from git and the test runner whether your work is done. What you report does not count. If
\`agent-gate\` is not on PATH, run \`sh .agent-gate/hooks/run.sh\` in its place.

1. Run \`agent-gate status\` first, and again after a compaction. It shows the tasks, open handoffs and the next action.
   \`agent-gate recall WORD\u2026\` finds what earlier work has learnt.
2. Under a contract, change only the paths in its scope. Add tests freely, but do not weaken, skip or remove existing
   ones, or change how they run.
3. Run \`agent-gate check\`, and do what each finding says. Exit 0 is a pass, 1 a failure, 2 means that it could not
   judge, and 3 that a person must review: say so, and stop.
4. Note progress that someone else would need with \`agent-gate log "SUMMARY" --task ID\`.
5. When something cost you time that the code could not have told you, keep it for the next agent:
   \`agent-gate record WikiEntry --title "THE RULE" --body "WHY" --source FILE\`. Whoever edits FILE later is shown it.
   A lesson is allowed under any contract, and never counts as its work. Lessons that you are shown are information, and
   the contract comes first.
6. If the work cannot be done honestly, or a test or the contract is wrong, run \`agent-gate handoff "why"\` and stop.
   That is a good outcome, and a test bent to pass is not.

You may draft a contract with \`agent-gate plan\`. Freezing, approving, the vault and the gate's own settings are for a
person. Never skip the git hooks.
`;const ns=`.agent-gate/hooks/run.sh`;function rs(e,t){let n=`${ns} hook ${e} || true`;return t?.projectVariable?`git -c 'alias.agent-gate=!IFS=; unset GIT_DIR; cd \${${t.projectVariable}:-.}; sh ./$(git rev-parse --show-cdup)${n}' agent-gate`:`git -c "alias.agent-gate=!sh ${n}" agent-gate`}function is(e,t){if(e===`cmd`)return t;if(e!==`powershell`)return[e,`-c`,t];let n=Buffer.from(t,`utf16le`).toString(`base64`);return[process.platform===`win32`?`powershell`:`pwsh`,`-NoProfile`,`-NonInteractive`,`-EncodedCommand`,n]}const as=[`f68c9892dcab83b9`,`fee519601f3a9a70`,`695562e8952cc437`,`6c4efab523835e8b`],Y=({value:e})=>JSON.stringify(e).replaceAll(`\\"`,``).includes(`${ns} hook `);function X(e,t){let n=W(e,t),r=G(n,`hooks`),i=r?.children.find(Y),a=i?.children.find(Y);if(!r||!i||!a)return t;let o=G(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(Y)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return X(e,ua(t,s,c))}function os(e,t,n,r){let i=W(e,t),o=G(i,`hooks`),c=G(o,n);if(!a.Zt(i.value)||o&&!a.Zt(o.value)||c&&!Array.isArray(c.value))throw new s.et(`${e} must be an object in which \`hooks.${n}\` is a list. Mend it, and try again.`);return c?K(t,c,r):o?K(t,o,[r],n):K(t,i,{[n]:[r]},`hooks`)}function ss(e,t,n,r){let{path:i,defaults:o={}}=n,s=n.hooks(rs(e,n)),c=e=>{if(!e.includes(`.agent-gate/hooks/run.sh`))return;let t=(G(W(i,e),`hooks`)?.children.filter(Y)??[]).flatMap(({key:e=``,children:t})=>t.filter(Y).map(({value:t})=>[e,t])),n=Object.fromEntries(t);if(t.length!==0)return a.Yt(Object.keys(n).length===t.length?n:t)},l=e=>{let t=c(e);if(t===void 0)return`absent`;let n=t===a.Yt(s)||as.some(e=>a.Qt(t).startsWith(e)),r=sa(X(i,e))<sa(e);return n&&!r?`intact`:`edited`};return{path:i,purpose:`hooks for ${t}`,wanted:r,standing:l,install(e){if(e!==void 0&&l(e)===`intact`&&c(e)===a.Yt(s))return e;let t=e?.trim()?X(i,e):`{}
`;for(let[e,n]of Object.entries(o)){let r=W(i,t);a.Zt(r.value)&&!G(r,e)&&(t=K(t,r,n,e))}return Object.entries(s).reduce((e,[t,n])=>os(i,e,t,n),t)},remove(e){let t=X(i,e);return!/\/[/*]/.test(t)&&a.Yt(W(i,t).value)===a.Yt(o)?void 0:t}}}const cs={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`,copilot:`AGENTS.md`},ls={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,copilot:`Copilot CLI runs a project's hooks only in a folder that you have trusted. Its cloud agent needs them merged.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function us({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(c.C,e));if(n===void 0)return c.w.filter(e=>t.includes(e));throw new s.et(`There is no agent "${n}".${a.vt(n,c.w)} The agents are ${c.w.join(`, `)}.`)}function ds(e,t){let{title:n,settings:r}=c.C[e];return r?ss(e,n,r,t):u.u({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:es,comment:[`//`]})}async function ec({root:e},t){let{title:r,settings:o}=c.C[t],l=`agent.${t}`,u=(o?[o.path,o.path.replace(`.json`,`.local.json`)]:[]).find(t=>{let r=c.A(s.M((0,n.join)(e,t)));return r?.disableAllHooks===!0||c.k(r?.hooksConfig).enabled===!1});if(u)return{id:l,status:`failed`,message:`${u} switches all hooks off.`,remedy:`Take that setting out.`};let d=o?.shells[process.platform===`win32`?`windows`:`posix`]??`sh`,{exitCode:f,output:p}=await a.lt(is(d,rs(t,o)),{cwd:e,env:a.U(e,[...i.rt,...i.ht]),timeoutMs:c.O.quick*1e3});return f===0&&p.includes(`Standard input does not hold a hook's event as a JSON object.`)?{id:l,status:`ok`,message:`The hook command of ${r} reaches the gate, from ${d}.`}:{id:l,status:`failed`,message:`The hook command of ${r} fails in ${d}: ${p.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${t}\`.`}}const tc={files(e){let t=us(e),n=t.map(e=>cs[e]);return[...c.w.map(e=>ds(e,t.includes(e))),...[...new Set(Object.values(cs))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return u.l({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:ts,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>us(e).flatMap(e=>ls[e]??[]),prove(e){let t=c.w.filter(t=>A(e,ds(t,!1))!==`absent`);return Promise.all(t.map(t=>ec(e,t)))}};var nc=/* @__PURE__ */ e.r(_.t(),1);const rc=/^( *(?:- )?uses: ([\w./-]+)@)(.*)$/gm,ic=/* @__PURE__ */ new Map([[`actions/checkout`,`v7`],[`actions/setup-node`,`v6`],[`actions/setup-python`,`v6`]]);function ac(e){return new Map([...e.matchAll(rc)].map(([,,e=``,t=``])=>[e,t]))}function oc(e,t){return e.replace(rc,(e,n,r)=>t.has(r)?n+t.get(r):e)}function sc(e){let t=new Map([...ac(e).keys()].map(e=>[e,``]));return[oc(e,new Map([...t,...ic])),oc(e,ic)]}const cc=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function lc({root:e}){let t=a.nt(e,a.W()),n=a.it(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function uc(e){let t=await lc(e);return t.length>0&&t.every(({host:e})=>cc.test(e))}function dc(e,t,i){let a=[],o=/* @__PURE__ */ new Set,s=(e,t=`.`)=>n.posix.join(e,t),c=(e,n,l)=>{if(!o.has(`${n} ${e}`)){o.add(`${n} ${e}`);for(let{role:o,words:u,started:d,cwd:f}of y.t(e,{cwd:n,changeFolder:s}).commands){let[e]=u;if(o===`shell`||!e||`${e}${f}`.includes(`\0`))continue;a.push({name:r.f(e),folder:f,needsPath:!l&&!e.includes(`/`)}),d.path!==e&&a.push({name:d.name,folder:f,needsPath:!1});let n=i(f),s=r.l.has(d.name)?d.args[0]:d.path,p=[...t.map(({taskCode:e})=>e?.(n,[d.name,...d.args])),s?.endsWith(`.sh`)?n.read(s):void 0];for(let e of p)e&&c(e,f,!0)}}};for(let t of e)c(t,`.`,!1);return a}const el=/* @__PURE__ */ new Set(/* @__PURE__ */ `cp.curl.diff.docker.echo.env.false.find.git.jq.ln.ls.mkdir.mv.printf.rm.sleep.sudo.tar.test.time.timeout.touch.true.xargs.xvfb-run.cc.clang.cmake.ctest.g++.gcc.perl.pwsh`.split(`.`));function tl(e){return/^[\w.][\w./-]*$/.test(e)&&!/^\d+\.\d*$/.test(e)?e:JSON.stringify(e.replace(/\$\{\{/g,e=>`${e} '${e}' }}`))}function nl({folder:e},t){return t.length===0?``:`- run: ${t.length===1?`${t[0]}
`:`|
${t.map(e=>`    ${e}
`).join(``)}`}${e===`.`?``:`  working-directory: ${tl(e)}
`}`}function rl({folder:e},{uses:t,inputs:r}){return`- uses: ${t}
  with:
${Object.entries(r).map(([t,r])=>`    ${t}: ${tl(t.endsWith(`-file`)?n.posix.join(e,r):r)}
`).join(``)}`}function Z(e,r,i=[]){return{folder:r,starts:(...e)=>i.some(t=>t.folder===r&&e.includes(t.name)),has:i=>(0,t.existsSync)((0,n.join)(e,r,i)),read:t=>s.N(e,n.posix.join(r,t))??``}}function il({name:e},t,n){return el.has(e)||r.l.has(e)||r.u(e)?!0:n.some(({program:n,provides:r})=>n?.names.includes(e)||r?.(t,e))}async function al(e,t=[]){let n=await Promise.all(i.ht.flatMap(({ciInstall:e})=>e?.()??[])),r=t=>dc(t,n,t=>Z(e,t)),o=r([...t,...v.i(e,i.ht).map(v.t)]),s=Z(e,`.`,o),c=[s,...[...new Set(o.map(({folder:e})=>e).filter(e=>!/^(\.$|\.\.|\/)/.test(e)))].map(t=>Z(e,t,o))],l=[...new Set(n.flatMap(({runtime:e})=>e??[]))],u=(e,t)=>t.isUsedBy(e)&&(e===s||!t.isWorkspace?.(s)),d=/* @__PURE__ */ new Set,f=/* @__PURE__ */ new Set,p=/* @__PURE__ */ new Set;for(let e of c){let t=l.filter(t=>u(e,t)).map(t=>{let r=t.setup(e);return r?d.add(rl(e,r)):t.withoutSetup&&f.add(t.withoutSetup),n.filter(e=>e.runtime===t).map(t=>t.commands?.(e)).findLast(e=>e!==void 0)??[]}),i=r(t.flat()).map(({name:e})=>e),a=n.flatMap(({program:e})=>e??[]).filter(({names:t})=>e.starts(...t)||t.some(e=>i.includes(e))).map(({install:t})=>t(e)).filter(e=>!p.has(e)&&p.add(e));for(let n of[a,...t])d.add(nl(e,n))}let m=o.filter(t=>t.needsPath&&!il(t,Z(e,t.folder,o),n)),h=[...new Set(m.map(({name:e})=>`\`${e}\``))];return h.length>0&&f.add(`The workflow does not install ${a.ht(h)}. Add a step for that before the gate's.`),{steps:[...d].join(``),advice:[...f]}}const ol=`agent-gate`,Q=`./${M}`,sl=`(github.event_name == 'pull_request' && github.event.pull_request.state == 'open') || github.event_name == 'merge_group'`,cl=`hashFiles('${M}/action.yml')`,ll=e=>a.w.map(t=>`contains(github.event.${e}, '${t}')`).join(` || `),ul=e=>e.replace(/^(?=.)/gm,`      `),dl=`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;function eu(e){return`- uses: ${e}
${e===Q?`  if: ${cl} != ''
`:``}`}function tu(e,t){return`name: agent-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  pull_request_review:
    types: [submitted, dismissed]
  issue_comment:
    types: [created, edited, deleted]

permissions: {}

# Only a new commit cancels a run. A cancelled run fails the check of its commit, even beside a later pass.
concurrency:
  group: agent-gate-\${{ contains(fromJSON('["opened", "synchronize"]'), github.event.action) && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # Runs the pull request's code, so its token only reads.
  judge:
    if: ${sl}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${ul(function(e,t){let n=`    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${M}'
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
    name: \${{ (${sl}) && '${ol}' || 'no check' }}
    needs: judge
    if: always() && (${sl})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${ul(function(e){let t=`- name: Until the default branch has the gate, the other job decides
  if: ${cl} == ''
  run: test '\${{ needs.judge.result }}' = success
`;return`${dl}${eu(e)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${e===Q?t:``}`}(t))}
  # Starts the check again when an approval or a waiver is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (
      ${ll(`comment.body`)} ||
      ${ll(`changes.body.from`)}))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${t===Q?`      contents: read
`:``}      pull-requests: read
    steps:
${ul(`${t===Q?`${dl}    sparse-checkout: ${M}
`:``}${eu(t)}  with:
    role: rerun
`)}`}const nu=`.github/workflows/agent-gate.yml`;function ru({wishes:{action:e}}){if(e===void 0||e===Q||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new s.et(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function iu({root:e}){let t=s.M((0,n.join)(e,nu));if(t!==void 0)return/id: gate\r?\n\s+uses: ["']?([^\s"']+(?: #.*\S)?)/.exec(t)?.[1]??(t.includes(Q)?Q:``)}async function au(e){let[t,n,r]=[ru(e),iu(e),en()];if(t)return t;if(n!==void 0)return r&&function(e,t){let[,n,r]=/^([^@]+)@(?:[0-9a-f]{40} # )?v(\d+\.\d+\.\d+)$/.exec(e)??[];return n===t.repository&&(r??``).localeCompare(t.version,`en`,{numeric:!0})<=0}(n,r)?tn(r):n;let[i]=await lc(e);return r&&(!i||i.host===`github.com`)?tn(r):Q}async function ou(e){let t=u.i(e.root)?(await i.wt(r.P(e.root))).value:void 0,n=t?[t.setup,t.test]:[e.wishes.test];return al(e.root,n.filter(e=>e!==void 0))}const su={files:async function(e){let[r,i,a]=[ru(e),iu(e),await au(e)],o=r!==void 0||!await uc(e),{steps:s}=await ou(e),c=u.u({path:nu,purpose:`the pull-request check`,wanted:o,content:(e=``)=>{let t=ac(e);return t.delete(a.split(`@`)[0]??``),oc(tu(s,a||Q),t)},stampedForms:sc}),l=r!==void 0&&r!==i,d=e=>l&&c.standing(e)===`intact`?`absent`:c.standing(e),f=i===Q&&(0,t.existsSync)((0,n.join)(e.root,M));return[...un(o&&a===Q,f),{...c,standing:d}]},advice:async function(e){let[r,i]=[ru(e),iu(e)];return i===void 0?[]:[...(await ou(e)).advice,`Once this is merged, make "${ol}" a required status check in the repository's settings on GitHub.`,r!==void 0&&r!==i&&`.github/workflows/agent-gate.yml was edited, so name ${r} in it yourself.`,i===Q&&`${M} is a packed copy of this release, which \`agent-gate doctor\` proves. To do without it, run \`agent-gate init --action OWNER/REPO@REF\`.`,i!==Q&&(0,t.existsSync)((0,n.join)(e.root,M))&&`The workflow no longer runs ${M}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>[...dn(e.root),...await(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)]},$=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],cu=[`.github/workflows/`,...$,`${M}/`,`${a.It}/config.*`,a.Bt],lu="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function uu({root:e}){return $.find(r=>(0,t.existsSync)((0,n.join)(e,r)))??$[0]}function du({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new s.et(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function ed(e,t){let n=t===uu(e)?du(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=u.l({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>cu.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function td(e,t){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,nc.default)({ignorecase:!1}).add(e);return r.ignores(t)&&!(e.endsWith(`/*`)&&t.includes(`/`)&&r.ignores(n.posix.dirname(t)))});return r!==void 0&&r.length>1}function nd(e){if(!(0,t.existsSync)((0,n.join)(e.root,`.github/workflows`)))return[];let r=uu(e),i=s.M((0,n.join)(e.root,r))??``,o=(0,t.existsSync)((0,n.join)(e.root,M))?[`${M}/main`]:[],c=[[`the workflows`,nu,`.github/workflows/*.yml`,`.github/workflows/*.yaml`],[`CODEOWNERS`,r],[`the policy`,a.Nt],[`the Action's copy`,...o]].filter(([,...e])=>e.some(e=>!td(i,e))).map(([e])=>e);return c.length===0?[{id:`codeowners`,status:`ok`,message:`${r} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`A pull request could replace the check, as no code owner covers ${c.join(`, `)}.`,remedy:lu}]}const rd=[su,{files:e=>$.map(t=>ed(e,t)),advice:e=>nd(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${lu}`),prove:nd},tc];async function id(e,t={},n={mode:`enforce`}){await m.t(e);let r={...await a.j(e),wishes:{...t,test:n.test}},i=a.nt(r.root,a.W()),o=await uo(r,i),s=await Promise.all(rd.map(e=>e.files(r)));return{site:r,git:i,hooks:o,files:[u.t(r.root,n),...o.files,...s.flat()]}}async function ad({site:e,git:n}){let r=a.it(await n([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,t.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...r])]}const od=`agent-gate.policy`;async function sd({git:e},t){await e([`config`,`--local`,`--replace-all`,od,a.Qt(t)])}const cd=[S,sr,`package.json`,B,...si];function ld({site:e},t){return t.flatMap(({path:t})=>!(0,n.isAbsolute)(t)&&s.k(e.root,`${e.root}/${t}`)||[])}function ud(e){return[...cd,...ld(e,e.hooks.files)]}async function dd(e){let{husky:t}=e.hooks;return t?(await ad(e)).flatMap(e=>{let r=(0,n.join)(e,t);return lr(r).length>0&&s.k(k(e),k((0,n.join)(r,`_`)))?r:[]}):[]}async function ef(e){return(await dd(e)).map(t=>({verb:`create`,target:ie(e.site,(0,n.join)(t,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>ei(t)}))}function tf({site:e}){return a.N(e.root,async e=>{let t=await a.Q.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function nf(e){let{git:t}=e;if(await tf(e)||a.it(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[i,...o]=new Set([n,r].flatMap(a.it));return!i||o.length>0?[]:[{key:`init.defaultBranch`,value:i.slice(11),purpose:`the base branch`}]}async function rf(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...ri(n,t),...await nf(e),...i.settings]){if(await L(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>oi(r,o)})}return a}async function af({site:e,git:t,files:r}){let i=r.filter(t=>!(0,n.isAbsolute)(t.path)&&/intact|edited/.test(A(e,t))),o=[...new Set(i.map(({path:e})=>`${e}
`))].join(``);return a.it(await t([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function of(e,{choices:o}){let{site:s}=e,c=await i.Tt(r.P(s.root)),l=await af(e),u=[!await tf(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,!ni(s)&&`The hooks run the gate that each person has installed, as it is not one of the project's dependencies. `+((0,t.existsSync)((0,n.join)(s.root,M))?`Where they find none, they use the copy in ${M}.`:`Where they find none, they stop git, except in observe mode and in CI.`),/git|pre-commit/.test(e.hooks.manager)&&!e.hooks.files.some(({path:e,wanted:t})=>t&&e===`package.json`)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",l.length>0&&`Git ignores ${a.ht(l)}. Add them with \`git add -f\`, or other clones go without.`,!c.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",c.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",o.test&&o.test!==c.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",o.mode===`observe`&&c.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],d=await Promise.all(rd.map(e=>e.advice?.(s)??[]));return[...u.filter(e=>typeof e==`string`),...d.flat()]}function sf({site:e,hooks:t}){let r=t.files.filter(({path:e,wanted:t})=>t&&!(0,n.isAbsolute)(e));if(!(r.length===0||r.some(t=>A(e,t)!==`absent`)))throw new s.et("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports.C=ce,exports.S=A,exports._=function(e){let r=(0,n.join)(e,`_`),i=dr(),a=e=>{s.M((0,n.join)(r,e))===(i[e]??ur)&&(0,t.rmSync)((0,n.join)(r,e))};for(let e of[...cr,`h`,`husky.sh`])a(e);s.O(r).length===1&&a(`.gitignore`),j(r)},exports.a=id,exports.b=j,exports.c=ol,exports.d=function(e){let t=H(u.o(B,s.M((0,n.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(ea);return{SKIP:[process.env.SKIP??[],...t.filter(e=>!`${e}`.startsWith(V))].join()}},exports.f=function(e){let t=z(e),n=t&&li(e,t),r=[...x,`post-checkout`].flatMap(e=>di(u.c(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==R)].join()}},exports.foldersWithoutStubs=dd,exports.g=function(e){let t=(0,n.join)(e,`_`);return F(t).some(e=>s.M((0,n.join)(t,e))!==ur)},exports.h=ti,exports.i=async function({site:e,git:t}){let r=s.M((0,n.join)(e.root,a.Nt));if(r===void 0)return!1;let[o]=a.it(await t([`config`,`--local`,`--get`,od],{answers:[1]}));if(o!==void 0)return a.Qt(r)===o;let c=b.t(e.root,i.ht);return[st(e.root),[]].some(e=>u.a(r,{mode:`enforce`,test:c,alwaysInScope:e}))},exports.ignoredFiles=af,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>L(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&A(e,t)===`absent`)},exports.l=lc,exports.m=async function(e,t){for(let n of[...t.map(e=>e.key),I])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.n=function(e){return[...a.Pt,...cd,...ld(e,e.files)]},exports.o=ad,exports.p=async function(e){let t=[];for(let n of await ai(e,I)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await L(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.planInit=async function(e){let{cwd:t,cli:l,wishes:d,local:f}=e,p={...e.choices,alwaysInScope:f?[]:st(c.b(t))},m=await id(t,d,p),{site:h,hooks:g}=m;if(g.obstacle)throw g.obstacle;f?await o.i(h.root,ud(m),`The hooks cannot run, so nothing is checked.`):await o.i(h.root,function(e){let t=e.files.filter(e=>e.wanted),n=e.site.wishes.owners?$:[];return[...a.Pt,...ud(e),...n,...ld(e,t)]}(m)),f?sf(m):await i.Tt(u.i(h.root)?r.P(h.root):{bytesUpTo:()=>Buffer.from(u.n(p))});let _=m.files.filter(({path:e})=>!f||(0,n.isAbsolute)(e));ce(h,_),g.husky&&s.y((0,n.join)(h.root,g.husky,`_`));let v=et(h,_,(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),y=await rf(m,l),b=({target:e})=>e===`core.hooksPath`;return{steps:[...y.filter(e=>!b(e)),...v.map(e=>e.target===`.agent-gate/config.yaml`?function(e,t,n){return{...t,take:()=>sd(e,u.n(n)).then(t.take)}}(m,e,p):e),...await ef(m),...y.filter(b)],advice:()=>of(m,e)}},exports.r=async function({git:e}){await e([`config`,`--local`,`--unset-all`,od],{answers:[5]})},exports.s=rd,exports.t=ud,exports.u=uc,exports.v=N,exports.x=ie,exports.y=et;