"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./judge.cjs"),r=require("./project.cjs"),i=require("./git.cjs"),a=require("./config.cjs");let o=require("node:buffer"),s=require("node:fs");const c=require("./probe.cjs"),l=require("./agents.cjs"),u=require("./ignore.cjs");let d=require("node:zlib");const f=require("./package.cjs"),p=require("./detect.cjs");let m=require("node:os");const h=require("./dist.cjs"),g=[`pre-commit`,`pre-push`],_=`${i.O}/hooks`,v=`agent-gate`,ee=Object.entries({"run.sh":`#!/bin/sh
# Finds agent-gate and runs it with these arguments. It never downloads anything, and it fails if it finds nothing.

stop() {
  printf 'agent-gate: %s\\n' "$@" >&2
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
`}),te=`scripts that find the gate and run it`;function y(e,t){return`agent_gate_hooks=${t?_:`$(git rev-parse --git-common-dir)/${v}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const b=`.before-agent-gate`,x=e=>(0,t.join)((0,t.dirname)(e)+b,(0,t.basename)(e)),S=e=>g.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function C(e){let t=(0,s.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,s.readlinkSync)(e)}`:`file ${t.ino}`)}function w(e){let n=(0,t.dirname)(e);(0,s.mkdirSync)(n+b,{recursive:!0});for(let e of process.platform===`win32`?[]:i.q(n)){let r=x((0,t.join)(n,e));S(e)||/\.(sample|tmp)$/.test(e)||C(r)||(0,s.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}C(x(e))||((0,s.lstatSync)(e).isSymbolicLink()?(0,s.symlinkSync)((0,s.readlinkSync)(e),x(e)):(0,s.linkSync)(e,x(e)))}function ne(e){if(!S((0,t.basename)(e))||!C(x(e)))return!1;(0,s.renameSync)(x(e),e);let n=(0,t.dirname)(e)+b;return i.q(n).filter(e=>S(e)||!(0,s.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,s.rmSync)(n,{recursive:!0}),!0}function T(e){return(0,s.existsSync)(e)?(0,s.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(T((0,t.dirname)(e)),(0,t.basename)(e))}function E({root:e},n){return i.J(e,(0,t.resolve)(e,n))??n}function D({root:e,commonDir:n},{path:r,displaces:a}){let o=(0,t.resolve)(e,r),s=a?(0,t.join)(T((0,t.dirname)(o)),(0,t.basename)(o)):T(o),c=i.J(T(n),s)!==void 0;return((0,t.isAbsolute)(r)?c:!c&&i.J(e,s))?s:void 0}function O(e){let t=i.Y(e),n=t?.toString()??``,r=n.startsWith(`﻿`)?`﻿`:``,a=n.includes(`\r
`)&&!/(?<!\r)\n/.test(n);return{text:t&&(a?n.replaceAll(`\r
`,`
`):n).slice(r.length),lossless:!t||(0,o.isUtf8)(t),encode:e=>r+(a?e.replaceAll(`
`,`\r
`):e)}}function k(e,t){let n=D(e,t),r=n===void 0||t.displaces?void 0:O(n).text;return r===void 0?`absent`:t.standing(r)}function A(e){!(0,s.existsSync)(e)||i.q(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,s.rmdirSync)(e),A((0,t.dirname)(e)))}function re(e){let n=`.${(0,t.basename)(e)}.`;for(let r of i.q((0,t.dirname)(e)))r.startsWith(n)&&/^\d+\.tmp$/.test(r.slice(n.length))&&(0,s.rmSync)((0,t.join)((0,t.dirname)(e),r),{force:!0})}const ie=e=>process.platform!==`win32`&&!((0,s.statSync)(e).mode&64);function ae(e,n,{executable:r,displaces:a}){if(re(e),n===void 0){ne(e)||(0,s.rmSync)(e,{force:!0}),A((0,t.dirname)(e));return}a&&w(e);let o=a||!(0,s.lstatSync)(e,{throwIfNoEntry:!1});i.Z(e,n,r&&o?493:void 0),r&&ie(e)&&(0,s.chmodSync)(e,493)}function oe(e,t,n,r){let{text:a,lossless:o,encode:c}=O(t),l=n.some(({displaces:e})=>e)?void 0:a,u=l,d;for(let e of n){let n=u===void 0?`absent`:e.standing(u),i=r(e,n,u),a=n===`intact`&&e.wanted&&e.executable&&ie(t);(i!==u||a)&&(d=e),u=i}if(!d)return;let[f,p]=[d,E(e,t)];if(f.displaces){let e=t;if(![void 0,C(e)].includes(C(x(e))))throw new i.G(`${e} has to be set aside, and an older hook is in ${x(e)}. Remove one of the two.`)}else if(!o)throw new i.G(`${p} is not UTF-8 text. Save it as UTF-8, and run the command again.`);else if((0,s.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new i.G(`${p} is a folder, and the gate needs a file there. Move it away.`);let m=u===void 0||l===void 0?u:c(u);return{verb:u===void 0?`remove`:a===void 0?`create`:`change`,target:p,purpose:f.purpose,take:()=>ae(t,m,f)}}function se(e,t,n){let r=/* @__PURE__ */ new Map;for(let a of t){let t=D(e,a);if(t!==void 0)r.set(t,[...r.get(t)??[],a]);else if(n(a,`absent`,void 0)!==void 0)throw new i.G(`${a.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>oe(e,t,r,n)??[])}var ce=(0,t.join)(__dirname,`../assets`,`husky`);const le=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,ue=/^#!.*\b(ba|da|k|z)?sh\b/,de=/^[a-z0-9]+(-[a-z0-9]+)+$/;function et(e){try{return(0,s.accessSync)(e,s.constants.X_OK),!0}catch{return!1}}function j(e){return i.q(e).filter(n=>de.test(n)&&et((0,t.join)(e,n)))}function M(e){return i.Y(e)?.toString()??``}function tt({root:e,path:n,hook:r,tracked:i,wanted:o}){let c=(0,t.resolve)(e,n),l=(0,s.lstatSync)(c,{throwIfNoEntry:!1}),u=M(c),d=u.includes(`agent-gate:begin`)&&!l?.isSymbolicLink(),f=l?.isFile()&&ue.test(u)&&!u.includes(`�`)&&et(c),p=l!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(u)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${b}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=y(r,i)+(p||u.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${l?`, then your own hook`:``}`;return{...a.c({path:n,purpose:_,wanted:o,content:g,preamble:`#!/bin/sh
`,after:le}),executable:!0,displaces:p}}function nt(e,n){let r=n===void 0?[]:[...g,...j(n)];return[.../* @__PURE__ */ new Set([...r,...j(e)])].map(o=>{let s=g.find(e=>e===o),c=i.nt((0,t.join)(n??``,o));return a.l({path:(0,t.join)(e,o),purpose:s?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(o),executable:!0,content:`#!/bin/sh
${s?y(s,!1):``}[ ! -x ${c} ] || exec ${c} "$@"
`})})}const rt=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function it(e){return[`.gitignore`,`h`,`husky.sh`,...rt].filter(n=>!(0,s.existsSync)((0,t.join)(e,`_`,n)))}function at(e){let n={".gitignore":`*`,h:i.X(ce),"husky.sh":``};for(let r of it(e)){let a=n[r];re((0,t.join)(e,`_`,r)),i.Z((0,t.join)(e,`_`,r),a??`#!/usr/bin/env sh
. "$(dirname "$0")/h"`,a===void 0?493:void 0)}}var ot=`// An OpenCode plugin that passes events on to agent-gate.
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
`,st=`## Working under agent-gate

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
`;const ct=/\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;function N(e,t){let n=[...t.matchAll(ct)].filter(([e])=>!/^\/[/*]/.test(e)),r=0,a=()=>{let a=t.slice(0,n[r]?.index??t.trimEnd().length).split(`
`).length;throw new i.G(`${e}:${a}: This is not valid JSON. Mend it, and run the command again.`)},o=e=>n[r]?.[0]===e&&++r>0,s=()=>{try{let e=JSON.parse(n[r]?.[0]??``);return r++,e}catch{return a()}},c=(e,i)=>{let l=n[r]?.index??a(),u=i?`${t[l]===`"`?s():a()}`:void 0;(i&&!o(`:`)||e>100)&&a();let d=n[r]?.index??a(),f=o(`{`)?`}`:o(`[`)?`]`:void 0,p=[];for(;f&&!o(f);)p.push(c(e+1,f===`}`)),!o(`,`)&&n[r]?.[0]!==f&&a();let m=p.map(e=>[e.key,e.value]),h=f===`}`?Object.fromEntries(m):f?p.map(({value:e})=>e):s(),g=n[r-1]??a();return{key:u,start:l,end:g.index+g[0].length,value:h,open:d,children:p}},l=c(0,!1);return r<n.length?a():l}function P(e,t){return e?.children.findLast(e=>e.key===t)}function F(e,t,n,r){let i=/^[ \t]+(?=")/m.exec(e)?.[0]??`  `,a=/^[ \t]*/.exec(e.slice(e.lastIndexOf(`
`,t.open)+1))?.[0]??``,o=`
${r===void 0?``:`${JSON.stringify(r)}: `}${JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1),[c,l]=s?[s.end,`,${o}`]:[t.open+1,`${o}
${a}`];return e.slice(0,c)+l+e.slice(c)}function I(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=e=>{let t=[...e.matchAll(ct)].find(([e])=>!/^\/[/*]/.test(e));return t?.[0]===`,`?e.slice(0,t.index)+e.slice(t.index+1):e},a=r?.end??t.open+1,o=i(e.slice(a,n.start)),s=r?e.slice(n.end):i(e.slice(n.end)),c=o.trim()===``?``:o;return e.slice(0,a)+c+(t.children.length>1?s:s.replace(/^\n[ \t]*/,``))}const L=`/.agent-gate/hooks/run.sh`;function lt(e,t){return`${t?.projectVariable?`cd "\${${t.projectVariable}:-.}" && `:``}sh "$(git rev-parse --show-toplevel)${L}" hook ${e} || exit 1`}const R=({value:e})=>JSON.stringify(e).includes(`${L}\\" hook `);function z(e,t){let n=N(e,t),r=P(n,`hooks`),i=r?.children.find(R),a=i?.children.find(R);if(!r||!i||!a)return t;let o=P(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(R)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return z(e,I(t,s,c))}function ut(e,t,r,a){let o=N(e,t),s=P(o,`hooks`),c=P(s,r);if(!n.ht(o.value)||s&&!n.ht(s.value)||c&&!Array.isArray(c.value))throw new i.G(`${e} must be an object in which \`hooks.${r}\` is a list. Mend it, and try again.`);return c?F(t,c,a):s?F(t,s,[a],r):F(t,o,{[r]:[a]},`hooks`)}function dt(e,t,r,i){let{path:a,defaults:o={}}=r,s=r.hooks(lt(e,r)),c=e=>{if(!e.includes(L))return`absent`;let t=(P(N(a,e),`hooks`)?.children.filter(R)??[]).flatMap(({key:e=``,children:t})=>t.filter(R).map(({value:t})=>[e,t]));return t.length===0?`absent`:n.pt(Object.fromEntries(t))===n.pt(s)?`intact`:`edited`};return{path:a,purpose:`hooks for ${t}`,wanted:i,standing:c,install(e){if(e!==void 0&&c(e)===`intact`)return e;let t=e?.trim()?z(a,e):`{}
`;for(let[e,r]of Object.entries(o)){let i=N(a,t);n.ht(i.value)&&!P(i,e)&&(t=F(t,i,r,e))}return Object.entries(s).reduce((e,[t,n])=>ut(a,e,t,n),t)},remove(e){let t=z(a,e);return!/\/[/*]/.test(t)&&n.pt(N(a,t).value)===n.pt(o)?void 0:t}}}const en={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},tn={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function nn({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(l.t,e));if(n===void 0)return l.n.filter(e=>t.includes(e));throw new i.G(`There is no agent "${n}".${i.B(n,l.n)} The agents are ${l.n.join(`, `)}.`)}function rn(e,t){let{title:n,settings:r}=l.t[e];return r?dt(e,n,r,t):a.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:ot,comment:[`//`]})}async function an({root:e},n){let{title:r,settings:a}=l.t[n],o=`agent.${n}`,s=(a?[a.path,a.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=l.o(i.X((0,t.join)(e,n)));return r?.disableAllHooks===!0||l.a(r?.hooksConfig).enabled===!1});if(s)return{id:o,status:`failed`,message:`${s} switches all hooks off.`,remedy:`Take that setting out.`};let c=await i.b([`sh`,`-c`,lt(n,a)],{cwd:e,env:i.o(e)});return c.exitCode===0&&l.o(`${c.stdout}`)?{id:o,status:`ok`,message:`The hook command of ${r} reaches the gate.`}:{id:o,status:`failed`,message:`The hook command of ${r} fails: ${c.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const on={files(e){let t=nn(e),n=t.map(e=>en[e]);return[...l.n.map(e=>rn(e,t.includes(e))),...[...new Set(Object.values(en))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return a.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:st,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>nn(e).flatMap(e=>tn[e]??[]),prove(e){let t=l.n.filter(t=>k(e,rn(t,!1))!==`absent`);return Promise.all(t.map(t=>an(e,t)))}};var sn=/* @__PURE__ */ e.r(u.t(),1),cn=`name: agent-gate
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
    description: "\`judge\` the change, \`publish\` the result of another job, or \`rerun\` the check after an approval. The last two run no code from the change."
    default: judge
  result:
    description: For \`publish\`, the \`result\` output of the step that judged.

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
    description: What a \`publish\` step in another job needs. Pass it on unread.

runs:
  using: node24
  main: dist/action.cjs
`;const B=`${i.O}/action`,V=Array.from({length:10},(e,t)=>`bundle-${t}`),ln=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${V.length} }, (_, index) => {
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
`;function un(){let e=(0,t.join)(__dirname,`..`),n=(0,s.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,s.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,s.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function dn(e){let t;return V.map((r,i)=>{let o=t=>a.l({...e,path:`${B}/${r}`,content:t}),s=o(``),c=e=>{t??=un();let r=`# agent-gate ${f.t}, format 1, SHA-256 ${n.gt(t)}
`;if(e?.includes(r)&&s.standing(e)===`intact`)return e;let a=Math.ceil(t.length/V.length),c={[d.constants.BROTLI_PARAM_QUALITY]:4,[d.constants.BROTLI_PARAM_LGWIN]:24},l=(0,d.brotliCompressSync)(t.subarray(i*a,(i+1)*a),{params:c});return o(`${r}${l.toString(`base64url`)}
`).install(e)};return{...s,install:c}})}const er=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function tr({root:e}){let t=i.v(e,i.s()),n=i.y(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function nr(e){let t=await tr(e);return t.length>0&&t.every(({host:e})=>er.test(e))}const H=`agent-gate`,U=`./${B}`,rr=(...e)=>e.length>1?`- run: |
${e.map(e=>`    ${e}
`).join(``)}`:`- run: ${e[0]}
`;function ir(e,t){let n=[`.nvmrc`,`.node-version`].find(e),r=e(`pnpm-lock.yaml`)&&`corepack enable && pnpm install --frozen-lockfile`||e(`yarn.lock`)&&`corepack enable && yarn install --frozen-lockfile`||(e(`package-lock.json`)||e(`npm-shrinkwrap.json`))&&`npm ci`||/"((dev)?dependencies|workspaces)"/i.test(t)&&`npm install`;return[...n?[`- uses: actions/setup-node@v6
  with:
    node-version-file: ${n}
`]:[],...r?[rr(r)]:[]]}function ar(e,t){let n=[...[`requirements.txt`,`requirements-dev.txt`,`requirements-test.txt`].filter(e).map(e=>`-r ${e}`),...e(`setup.py`)||/^\[(project|build-system)\]/m.test(t)?[`-e .`]:[]],r=e(`uv.lock`)?[`UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/venv" pipx run uv sync --frozen`]:[`python3 -m venv "$RUNNER_TEMP/venv"`,[`"$RUNNER_TEMP/venv/bin/pip" install pytest`,...n].join(` `)];return rr(...r,`echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"`)}function or(e){let n=n=>(0,s.existsSync)((0,t.join)(e,n)),r=n=>i.X((0,t.join)(e,n))??``,a=p.t(e)?.endsWith(`pytest`)?[ar(n,r(`pyproject.toml`))]:[];return[...ir(n,r(`package.json`)),...a].join(``)}const sr=`- name: Take the gate from the default branch, where it has one
  env:
    SOURCE: refs/remotes/origin/\${{ github.event.repository.default_branch }}
  run: |
    if git cat-file -e "$SOURCE:${B}" 2>/dev/null; then
      git restore --source "$SOURCE" ${B}
    fi
`;function cr(e){return e===U?`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    sparse-checkout: ${B}
    persist-credentials: false
- uses: ${e}
  if: hashFiles('${B}/action.yml') != ''
`:`- uses: ${e}
`}function lr(e,t){let r=e=>e.replace(/^(?=.)/gm,`      `),i=t===U,a=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`;return`name: agent-gate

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
  # The check to require. It runs the pull request's code, so its token only reads.
  check:
    # A skipped job passes a required check, so this one has that name only when it runs.
    name: \${{ (${a}) && '${H}' || 'no check' }}
    if: ${a}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
      - uses: actions/checkout@v7
        with:
${i?`          fetch-depth: 0
`:``}          persist-credentials: false
${r((i?sr:``)+or(e))}      - id: gate
        uses: ${t}
        with:
          comment: false

  # Writes the comment and the commit status.
  publish:
    needs: check
    if: \${{ !cancelled() && github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
${i?`      contents: read
`:``}      pull-requests: write
      statuses: write
    steps:
${r(cr(t))}        with:
          role: publish
          result: \${{ needs.check.outputs.result }}

  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${n.ft}') ||
      contains(github.event.changes.body.from, '${n.ft}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${i?`      contents: read
`:``}      pull-requests: read
    steps:
${r(cr(t))}        with:
          role: rerun
`}const W=`.github/workflows/agent-gate.yml`;function ur({wishes:{action:e}}){if(e===void 0||e===U||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new i.G(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function dr({root:e}){let n=i.X((0,t.join)(e,W));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(U)?U:``)}const ei={files:async function(e){let[t,n]=[ur(e),dr(e)],r=t??n??U,i=t!==void 0||!await nr(e),o=a.l({path:W,purpose:`the pull-request check`,wanted:i,content:()=>lr(e.root,r||U)}),s=e=>r!==n&&o.standing(e)===`intact`?`absent`:o.standing(e);return[...function(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=cn.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...dn(t),a.l({...t,path:`${B}/main`,content:ln,comment:[`//`]}),a.l({...t,path:`${B}/action.yml`,content:n})]}(i&&r===U),{...o,standing:s}]},advice:function(e){let[n,r]=[ur(e),dr(e)];return r===void 0?[]:[`Once this is merged, make "${H}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==U&&(0,s.existsSync)((0,t.join)(e.root,B))&&`The workflow no longer runs ${B}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},G=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],ti=[`.github/workflows/`,...G,`${B}/`,`${i.O}/config.*`,i.M],ni="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function ri({root:e}){return G.find(n=>(0,s.existsSync)((0,t.join)(e,n)))??G[0]}function ii({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new i.G(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function ai(e,t){let n=t===ri(e)?ii(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=a.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>ti.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function oi(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,sn.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function si(e){if(!(0,s.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=ri(e),r=i.X((0,t.join)(e.root,n))??``,a=(0,s.existsSync)((0,t.join)(e.root,B))?[`${B}/main`]:[],o=[W,`.github/workflows/*.yml`,n,i.T,...a].filter(e=>!oi(r,e));return o.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`${i.et(o,3)} ${o.length>1?`have`:`has`} no code owner, so a pull request could replace the check.`,remedy:ni}]}const K=[ei,{files:e=>G.map(t=>ai(e,t)),advice:e=>si(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${ni}`),prove:si},on];function ci(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function li({root:e,commonDir:n},r){return[...[e,(0,t.dirname)(n)].map(e=>(0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)),...ci().split(t.delimiter).map(e=>(0,t.join)(e,`agent-gate`))].some(s.existsSync)?[]:[{key:`agent-gate.cli`,value:(0,s.realpathSync)(r),purpose:`where the hooks find the gate`}]}const q=`agent-gate.added`;async function ui(e){let t=await(async(...t)=>i._(await e([`config`,...t,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})))(`--show-scope`),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function J(e,t){return i._(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function Y(e,{key:t,value:n}){return(await J(e,t)).at(-1)===n}async function di(e,{key:t,value:n}){let r=`${t}=${n}`;(await J(e,q)).includes(r)||await e([`config`,`--local`,`--add`,q,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const X=`agent-gate`,ea=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),ta={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function na(e){return ea.find(n=>(0,s.existsSync)((0,t.join)(e,n)))}function ra(e,n){let r=i.X((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return a.a(n,r);try{return h.r(r)}catch(e){throw new i.G(`${n} is not valid: ${i.K(e)}`)}}function ia(e,n){let r=na(e);if(!r)return[];let i=`${a.s(ra(e,r),[`source_dir`])??`.lefthook`}`,o=g.map(e=>a.l({path:t.posix.join(i,e,X),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${y(e,!0)}`})),s=`runs the gate`,c=r.endsWith(`.toml`)?[a.c({path:r,purpose:s,wanted:n.length>0,content:(e=``)=>g.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${X}]`)).map(e=>h.n({[e]:{scripts:{[X]:ta[e]}}}).replace(/\n*$/,`
`)).join(``)})]:g.map(e=>a.o({path:r,purpose:s,wanted:n.includes(e),place:()=>[e,`scripts`,X],value:ta[e]}));return[...o,...c]}function aa(e){if(!n.ht(e))return[];let t=[e.commands,e.scripts].filter(n.ht).flatMap(Object.keys),r=[e.jobs].flat().filter(n.ht);return[...t,...r.flatMap(e=>[`${e.name??e.run??e.script}`,...aa(e.group)])]}const oa=`.pre-commit-config.yaml`,Z=`agent-gate`;function sa(e,t){let n=a.s(e,[t]);return Array.isArray(n)?n:[]}const ca=e=>sa(e,`hooks`).map(e=>a.s(e,[`id`]));function la(e){return{repo:`local`,hooks:[{id:Z,name:Z,entry:`sh ${_}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function ua(e){let t=await i.b([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function da(e,n){if(!(0,s.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=sa(e,`repos`),n=t.findIndex(e=>ca(e).includes(Z));return[`repos`,n<0?t.length:n]},i=a.o({path:oa,purpose:`runs the gate on commit`,wanted:n,place:r,value:la(await ua(e)),variants:[`commit`,`pre-commit`].map(la)}),o=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=a.a(oa,e),o=a.s(n,r(n));return a.s(o,[`repo`])===`local`&&ca(o).length===1?t:`theirs`};return[{...i,standing:o}]}const Q=`package.json`,$=`agent-gate init --local || exit 0`,eo=` && (${$})`,to=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function no(e=`{}`){if(e.includes($))return e;let t=N(Q,e),r=P(t,`scripts`);if(!n.ht((r??t).value))throw new i.G(`${Q} and its \`scripts\` must be objects.`);if(!r)return F(e,t,{prepare:$},`scripts`);let a=P(r,`prepare`);if(!a)return F(e,r,$,`prepare`);let o=JSON.stringify(a.value?a.value+eo:$);return e.slice(0,a.open)+o+e.slice(a.end)}function ro(e){let t=N(Q,e),n=P(t,`scripts`),r=P(n,`prepare`);return!n||r?.value!==$?e.replace(eo,``):n.children.length>1?I(e,n,r):I(e,t,n)}const io=`${v}/active`,ao={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function oo({root:e,commonDir:n},r){let a=await ui(r),o=a.own?.replaceAll(`\\`,`/`).endsWith(io)?void 0:a.own,s=o??a.shared,c=T(s===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,s||m.devNull)),l=i.J(T(n),c)!==void 0,u=l?void 0:i.J(e,c),d=l&&s!==void 0&&!(0,t.isAbsolute)(s);return l||u?{folder:c,tracked:u,onlyHere:d,kind:s===void 0?`default`:`chosen`}:{folder:c,kind:o===void 0?`shared`:`foreign`}}function so({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,s.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function co(e){let t=M(e);return[`lefthook`,`pre-commit`].find(e=>ao[e].test(t))}function lo(e,n,r){if(so(n))return`husky`;let i=n=>(0,s.existsSync)((0,t.join)(e,n)),a=[];na(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===co((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function uo(e,{folder:n,tracked:r},i,a){return g.flatMap(o=>{let s=co((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>tt({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function es(e,n){let{root:r,commonDir:o,wishes:l}=e,u=await oo(e,n),{folder:d,tracked:f,kind:p}=u,m=p==="default"&&!f&&j(d).length===0,h=lo(r,u,m),b=so(u)??(h===`husky`&&m?`.husky`:void 0),x=!b&&(p==="default"||p===`chosen`),S=(0,t.join)(o,io),C=[...uo(r,x?u:{folder:(0,t.join)(o,`hooks`),kind:p},h,x),...nt(S,p===`shared`?d:void 0)],w=x&&f!==void 0&&(0,t.basename)(f)===`.husky`,ne=e=>co((0,t.join)(d,e))===`lefthook`||!function(e,n){let r=M((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return et((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(d,e),T=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...ee].map(([t,n])=>a.l({path:`${_}/${t}`,purpose:te,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(h!==`git`||!!f||!!l.agents?.length),...function(e,n){return ee.map(([r,i])=>a.l({path:(0,t.join)(e,v,r),purpose:te,wanted:n,content:i}))}(o,!f&&C.some(({wanted:e})=>e)),...w?[]:function(e,t){return g.map(n=>a.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:y(n,!0),after:le}))}(b??`.husky`,h===`husky`),function(e,t,n){let r=i.nt(`./${e}/_`),o=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return a.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${o}; } # husky alone runs no hooks in a new worktree
[ -z "\${${c.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:le})}(w?f:b??`.husky`,h===`husky`||w,w),function(e){return{path:Q,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes($)?`intact`:to.test(e)?`theirs`:`absent`,install:no,remove:ro}}(b===`.husky`&&m&&(0,s.existsSync)((0,t.join)(r,`package.json`))),...ia(r,h===`lefthook`?g.filter(ne):[]),...await da(r,h===`pre-commit`),...C],E=`core.hooksPath`,D=[...b&&m?[{key:E,value:`.husky/_`,purpose:`git runs husky`}]:[],...p===`shared`?[{key:E,value:S,purpose:`the hooks in ${d} still run`}]:[]],O=new i.G(`This repository's core.hooksPath leads outside it, to ${d}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:h,files:T,settings:D,husky:b,caveat:u.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${i.nt(d)}\`.`:void 0,obstacle:p===`foreign`?O:void 0}}async function ts(e,t={},n={mode:`enforce`}){let r={...await i.r(e),wishes:t},o=i.v(r.root,i.s()),s=await es(r,o),c=await Promise.all(K.map(e=>e.files(r)));return{site:r,git:o,hooks:s,files:[a.t(r.root,n),...s.files,...c.flat()]}}async function ns({site:e,git:t}){let n=i.y(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,s.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}async function rs(e){let{husky:n}=e.hooks;return n?(await ns(e)).flatMap(r=>{let a=(0,t.join)(r,n);return it(a).length===0||!i.J(T(r),T((0,t.join)(a,`_`)))?[]:{verb:`create`,target:E(e.site,(0,t.join)(a,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>at(a)}}):[]}function is({site:e}){return i.i(e.root,async e=>{let t=await i.g.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function as(e){let{git:t}=e;if(await is(e)||i.y(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[a,...o]=new Set([n,r].flatMap(i.y));return!a||o.length>0?[]:[{key:`init.defaultBranch`,value:a.slice(11),purpose:`the base branch`}]}async function os(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...li(n,t),...await as(e),...i.settings]){if(await Y(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>di(r,o)})}return a}async function ss({site:e,git:n,files:r}){let a=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(k(e,n))),o=[...new Set(a.map(({path:e})=>`${e}
`))].join(``);return i.y(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function cs(e,{choices:t}){let{site:a}=e,o=await n.X(r.n(a.root)),s=await ss(e),c=[!await is(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,/git|pre-commit/.test(e.hooks.manager)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${i.et(s)}. Add them with \`git add -f\`, or other clones go without.`,!o.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",o.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==o.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&o.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all(K.map(e=>e.advice?.(a)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function ls({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>k(e,t)!==`absent`)))throw new i.G("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports._=k,exports.a=async function(e){let t=[];for(let n of await J(e,q)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await Y(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.c=K,exports.d=nr,exports.f=V,exports.g=E,exports.h=A,exports.i=function(e){let t=na(e),n=t&&ra(e,t),r=[...g,`post-checkout`].flatMap(e=>aa(a.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==X)].join()}},exports.ignoredFiles=ss,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>Y(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&k(e,t)===`absent`)},exports.l=H,exports.m=se,exports.n=ns,exports.o=async function(e,t){for(let n of[...t.map(e=>e.key),q])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.p=function(e){(0,s.rmSync)((0,t.join)(e,`_`),{recursive:!0,force:!0}),A(e)},exports.planInit=async function(e){let{cwd:i,cli:o,wishes:s,choices:c,local:l}=e,u=await ts(i,s,c),{site:d,hooks:f}=u;if(f.obstacle)throw f.obstacle;l?ls(u):await n.X(a.i(d.root)?r.n(d.root):()=>a.n(c));let p=se(d,u.files.filter(({path:e})=>!l||(0,t.isAbsolute)(e)),(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),m=await os(u,o),h=({target:e})=>e===`core.hooksPath`;return{steps:[...m.filter(e=>!h(e)),...p,...await rs(u),...m.filter(h)],advice:()=>cs(u,e)}},exports.r=function(e){let n=sa(a.a(oa,i.X((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(ca);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(Z))].join()}},exports.s=ci,exports.t=ts,exports.u=tr;