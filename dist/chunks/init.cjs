"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./policy.cjs"),r=require("./project.cjs"),i=require("./branches.cjs"),a=require("./repository.cjs"),o=require("./cleanup.cjs"),s=require("./layout.cjs"),c=require("./files.cjs"),l=require("./config.cjs");let u=require("node:buffer"),d=require("node:fs");const f=require("./probe.cjs"),p=require("./agents.cjs"),m=require("./suggest.cjs"),h=require("./digest.cjs"),g=require("./ignore.cjs");let _=require("node:zlib");const v=require("./approval.cjs"),y=require("./detect.cjs");let b=require("node:os");const x=require("./dist.cjs"),S=[`pre-commit`,`pre-push`],C=`${s.a}/hooks`,w=`agent-gate`,ee=Object.entries({"run.sh":`#!/bin/sh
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
`}),te=`scripts that find the gate and run it`;function T(e,t){return`agent_gate_hooks=${t?C:`$(git rev-parse --git-common-dir)/${w}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const E=`.before-agent-gate`,D=e=>(0,t.join)((0,t.dirname)(e)+E,(0,t.basename)(e)),O=e=>S.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function k(e){let t=(0,d.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,d.readlinkSync)(e)}`:`file ${t.ino}`)}function ne(e){let n=(0,t.dirname)(e);(0,d.mkdirSync)(n+E,{recursive:!0});for(let e of process.platform===`win32`?[]:c.t(n)){let r=D((0,t.join)(n,e));O(e)||/\.(sample|tmp)$/.test(e)||k(r)||(0,d.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}k(D(e))||((0,d.lstatSync)(e).isSymbolicLink()?(0,d.symlinkSync)((0,d.readlinkSync)(e),D(e)):(0,d.linkSync)(e,D(e)))}function re(e){if(!O((0,t.basename)(e))||!k(D(e)))return!1;(0,d.renameSync)(D(e),e);let n=(0,t.dirname)(e)+E;return c.t(n).filter(e=>O(e)||!(0,d.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,d.rmSync)(n,{recursive:!0}),!0}function A(e){return(0,d.existsSync)(e)?(0,d.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(A((0,t.dirname)(e)),(0,t.basename)(e))}function j({root:e},n){return c.n(e,(0,t.resolve)(e,n))??n}function ie({root:e,commonDir:n},{path:r,displaces:i}){let a=(0,t.resolve)(e,r),o=i?(0,t.join)(A((0,t.dirname)(a)),(0,t.basename)(a)):A(a),s=c.n(A(n),o)!==void 0;return((0,t.isAbsolute)(r)?s:!s&&c.n(e,o))?o:void 0}function ae(e){let t=c.r(e),n=t?.toString()??``,r=n.startsWith(`﻿`)?`﻿`:``,i=n.includes(`\r
`)&&!/(?<!\r)\n/.test(n);return{text:t&&(i?n.replaceAll(`\r
`,`
`):n).slice(r.length),lossless:!t||(0,u.isUtf8)(t),encode:e=>r+(i?e.replaceAll(`
`,`\r
`):e)}}function M(e,t){let n=ie(e,t),r=n===void 0||t.displaces?void 0:ae(n).text;return r===void 0?`absent`:t.standing(r)}function N(e){!(0,d.existsSync)(e)||c.t(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,d.rmdirSync)(e),N((0,t.dirname)(e)))}function oe(e){let n=`.${(0,t.basename)(e)}.`;for(let r of c.t((0,t.dirname)(e)))r.startsWith(n)&&/^\d+\.tmp$/.test(r.slice(n.length))&&(0,d.rmSync)((0,t.join)((0,t.dirname)(e),r),{force:!0})}const se=e=>process.platform!==`win32`&&!((0,d.statSync)(e).mode&64);function ce(e,n,{executable:r,displaces:i}){if(oe(e),n===void 0){re(e)||(0,d.rmSync)(e,{force:!0}),N((0,t.dirname)(e));return}i&&ne(e);let a=i||!(0,d.lstatSync)(e,{throwIfNoEntry:!1});c.a(e,n,r&&a?493:void 0),r&&se(e)&&(0,d.chmodSync)(e,493)}function le(e,t,n,r){let{text:i,lossless:a,encode:s}=ae(t),c=n.some(({displaces:e})=>e)?void 0:i,l=c,u;for(let e of n){let n=l===void 0?`absent`:e.standing(l),i=r(e,n,l),a=n===`intact`&&e.wanted&&e.executable&&se(t);(i!==l||a)&&(u=e),l=i}if(!u)return;let[f,p]=[u,j(e,t)];if(f.displaces){let e=t;if(![void 0,k(e)].includes(k(D(e))))throw new o.C(`${e} has to be set aside, and an older hook is in ${D(e)}. Remove one of the two.`)}else if(!a)throw new o.C(`${p} is not UTF-8 text. Save it as UTF-8, and run the command again.`);else if((0,d.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new o.C(`${p} is a folder, and the gate needs a file there. Move it away.`);let m=l===void 0||c===void 0?l:s(l);return{verb:l===void 0?`remove`:i===void 0?`create`:`change`,target:p,purpose:f.purpose,take:()=>ce(t,m,f)}}function ue(e,t,n){let r=/* @__PURE__ */ new Map;for(let i of t){let t=ie(e,i);if(t!==void 0)r.set(t,[...r.get(t)??[],i]);else if(n(i,`absent`,void 0)!==void 0)throw new o.C(`${i.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>le(e,t,r,n)??[])}var de=(0,t.join)(__dirname,`../assets`,`husky`);const et=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,tt=/^#!.*\b(ba|da|k|z)?sh\b/,nt=/^[a-z0-9]+(-[a-z0-9]+)+$/;function rt(e){try{return(0,d.accessSync)(e,d.constants.X_OK),!0}catch{return!1}}function it(e){return c.t(e).filter(n=>nt.test(n)&&rt((0,t.join)(e,n)))}function at(e){return c.r(e)?.toString()??``}function ot({root:e,path:n,hook:r,tracked:i,wanted:a}){let o=(0,t.resolve)(e,n),s=(0,d.lstatSync)(o,{throwIfNoEntry:!1}),c=at(o),u=c.includes(`agent-gate:begin`)&&!s?.isSymbolicLink(),f=s?.isFile()&&tt.test(c)&&!c.includes(`�`)&&rt(o),p=s!==void 0&&!u&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(c)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${E}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=T(r,i)+(p||c.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${s?`, then your own hook`:``}`;return{...l.c({path:n,purpose:_,wanted:a,content:g,preamble:`#!/bin/sh
`,after:et}),executable:!0,displaces:p}}function st(e,n){let r=n===void 0?[]:[...S,...it(n)];return[.../* @__PURE__ */ new Set([...r,...it(e)])].map(i=>{let a=S.find(e=>e===i),s=o.m((0,t.join)(n??``,i));return l.l({path:(0,t.join)(e,i),purpose:a?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(i),executable:!0,content:`#!/bin/sh
${a?T(a,!1):``}[ ! -x ${s} ] || exec ${s} "$@"
`})})}const ct=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function lt(e){return[`.gitignore`,`h`,`husky.sh`,...ct].filter(n=>!(0,d.existsSync)((0,t.join)(e,`_`,n)))}function ut(e){let n={".gitignore":`*`,h:c.i(de),"husky.sh":``};for(let r of lt(e)){let i=n[r];oe((0,t.join)(e,`_`,r)),c.a((0,t.join)(e,`_`,r),i??`#!/usr/bin/env sh
. "$(dirname "$0")/h"`,i===void 0?493:void 0)}}var dt=`// An OpenCode plugin that passes events on to agent-gate.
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
`,en=`## Working under agent-gate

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
`;const tn=/\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;function P(e,t){let n=[...t.matchAll(tn)].filter(([e])=>!/^\/[/*]/.test(e)),r=0,i=()=>{let i=t.slice(0,n[r]?.index??t.trimEnd().length).split(`
`).length;throw new o.C(`${e}:${i}: This is not valid JSON. Mend it, and run the command again.`)},a=e=>n[r]?.[0]===e&&++r>0,s=()=>{try{let e=JSON.parse(n[r]?.[0]??``);return r++,e}catch{return i()}},c=(e,o)=>{let l=n[r]?.index??i(),u=o?`${t[l]===`"`?s():i()}`:void 0;(o&&!a(`:`)||e>100)&&i();let d=n[r]?.index??i(),f=a(`{`)?`}`:a(`[`)?`]`:void 0,p=[];for(;f&&!a(f);)p.push(c(e+1,f===`}`)),!a(`,`)&&n[r]?.[0]!==f&&i();let m=p.map(e=>[e.key,e.value]),h=f===`}`?Object.fromEntries(m):f?p.map(({value:e})=>e):s(),g=n[r-1]??i();return{key:u,start:l,end:g.index+g[0].length,value:h,open:d,children:p}},l=c(0,!1);return r<n.length?i():l}function F(e,t){return e?.children.findLast(e=>e.key===t)}function I(e,t,n,r){let i=/^[ \t]+(?=")/m.exec(e)?.[0]??`  `,a=/^[ \t]*/.exec(e.slice(e.lastIndexOf(`
`,t.open)+1))?.[0]??``,o=`
${r===void 0?``:`${JSON.stringify(r)}: `}${JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1),[c,l]=s?[s.end,`,${o}`]:[t.open+1,`${o}
${a}`];return e.slice(0,c)+l+e.slice(c)}function L(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=e=>{let t=[...e.matchAll(tn)].find(([e])=>!/^\/[/*]/.test(e));return t?.[0]===`,`?e.slice(0,t.index)+e.slice(t.index+1):e},a=r?.end??t.open+1,o=i(e.slice(a,n.start)),s=r?e.slice(n.end):i(e.slice(n.end)),c=o.trim()===``?``:o;return e.slice(0,a)+c+(t.children.length>1?s:s.replace(/^\n[ \t]*/,``))}const R=`/.agent-gate/hooks/run.sh`;function nn(e){return`sh "$(git rev-parse --show-toplevel)${R}" hook ${e} || exit 1`}const z=({value:e})=>JSON.stringify(e).includes(`${R}\\" hook `);function B(e,t){let n=P(e,t),r=F(n,`hooks`),i=r?.children.find(z),a=i?.children.find(z);if(!r||!i||!a)return t;let o=F(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(z)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return B(e,L(t,s,c))}function rn(e,t,n,r){let i=P(e,t),a=F(i,`hooks`),s=F(a,n);if(!h.r(i.value)||a&&!h.r(a.value)||s&&!Array.isArray(s.value))throw new o.C(`${e} must be an object in which \`hooks.${n}\` is a list. Mend it, and try again.`);return s?I(t,s,r):a?I(t,a,[r],n):I(t,i,{[n]:[r]},`hooks`)}function an(e,t,n,r){let{path:i,defaults:a={}}=n,o=n.hooks(nn(e)),s=e=>{if(!e.includes(R))return`absent`;let t=(F(P(i,e),`hooks`)?.children.filter(z)??[]).flatMap(({key:e=``,children:t})=>t.filter(z).map(({value:t})=>[e,t]));return t.length===0?`absent`:h.t(Object.fromEntries(t))===h.t(o)?`intact`:`edited`};return{path:i,purpose:`hooks for ${t}`,wanted:r,standing:s,install(e){if(e!==void 0&&s(e)===`intact`)return e;let t=e?.trim()?B(i,e):`{}
`;for(let[e,n]of Object.entries(a)){let r=P(i,t);h.r(r.value)&&!F(r,e)&&(t=I(t,r,n,e))}return Object.entries(o).reduce((e,[t,n])=>rn(i,e,t,n),t)},remove(e){let t=B(i,e);return!/\/[/*]/.test(t)&&h.t(P(i,t).value)===h.t(a)?void 0:t}}}const on={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},sn={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function cn({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(p.t,e));if(n===void 0)return p.n.filter(e=>t.includes(e));throw new o.C(`There is no agent "${n}".${m.t(n,p.n)} The agents are ${p.n.join(`, `)}.`)}function ln(e,t){let{title:n,settings:r}=p.t[e];return r?an(e,n,r,t):l.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:dt,comment:[`//`]})}async function un({root:e},n){let{title:r,settings:i}=p.t[n],o=`agent.${n}`,s=(i?[i.path,i.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=p.o(c.i((0,t.join)(e,n)));return r?.disableAllHooks===!0||p.a(r?.hooksConfig).enabled===!1});if(s)return{id:o,status:`failed`,message:`${s} switches all hooks off.`,remedy:`Take that setting out.`};let l=await a.d([`sh`,`-c`,nn(n)],{cwd:e,env:a.i(e)});return l.exitCode===0&&p.o(`${l.stdout}`)?{id:o,status:`ok`,message:`The hook command of ${r} reaches the gate.`}:{id:o,status:`failed`,message:`The hook command of ${r} fails: ${l.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const dn={files(e){let t=cn(e),n=t.map(e=>on[e]);return[...p.n.map(e=>ln(e,t.includes(e))),...[...new Set(Object.values(on))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return l.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:en,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>cn(e).flatMap(e=>sn[e]??[]),prove(e){let t=p.n.filter(t=>M(e,ln(t,!1))!==`absent`);return Promise.all(t.map(t=>un(e,t)))}};var er=/* @__PURE__ */ e.r(g.t(),1),tr=`name: agent-gate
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
`;const V=`${s.a}/action`,H=Array.from({length:10},(e,t)=>`bundle-${t}`),nr=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${H.length} }, (_, index) => {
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
`;function rr(){let e=(0,t.join)(__dirname,`..`),n=(0,d.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,d.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,d.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function ir(e){let t;return H.map((n,r)=>{let i=t=>l.l({...e,path:`${V}/${n}`,content:t}),a=i(``),s=e=>{t??=rr();let n=`# agent-gate ${o.T}, format 1, SHA-256 ${h.i(t)}
`;if(e?.includes(n)&&a.standing(e)===`intact`)return e;let s=Math.ceil(t.length/H.length),c={[_.constants.BROTLI_PARAM_QUALITY]:4,[_.constants.BROTLI_PARAM_LGWIN]:24},l=(0,_.brotliCompressSync)(t.subarray(r*s,(r+1)*s),{params:c});return i(`${n}${l.toString(`base64url`)}
`).install(e)};return{...a,install:s}})}const ar=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function or({root:e}){let t=a.l(e,a.a()),n=a.u(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function sr(e){let t=await or(e);return t.length>0&&t.every(({host:e})=>ar.test(e))}const U=`agent-gate`,W=`./${V}`,cr=(...e)=>e.length>1?`- run: |
${e.map(e=>`    ${e}
`).join(``)}`:`- run: ${e[0]}
`;function lr(e,t){let n=[`.nvmrc`,`.node-version`].find(e),r=e(`pnpm-lock.yaml`)&&`corepack enable && pnpm install --frozen-lockfile`||e(`yarn.lock`)&&`corepack enable && yarn install --frozen-lockfile`||(e(`package-lock.json`)||e(`npm-shrinkwrap.json`))&&`npm ci`||/"((dev)?dependencies|workspaces)"/i.test(t)&&`npm install`;return[...n?[`- uses: actions/setup-node@v6
  with:
    node-version-file: ${n}
`]:[],...r?[cr(r)]:[]]}function ur(e,t){let n=[...[`requirements.txt`,`requirements-dev.txt`,`requirements-test.txt`].filter(e).map(e=>`-r ${e}`),...e(`setup.py`)||/^\[(project|build-system)\]/m.test(t)?[`-e .`]:[]],r=e(`uv.lock`)?[`UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/venv" pipx run uv sync --frozen`]:[`python3 -m venv "$RUNNER_TEMP/venv"`,[`"$RUNNER_TEMP/venv/bin/pip" install pytest`,...n].join(` `)];return cr(...r,`echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"`)}function dr(e){let n=n=>(0,d.existsSync)((0,t.join)(e,n)),r=n=>c.i((0,t.join)(e,n))??``,i=y.t(e)?.endsWith(`pytest`)?[ur(n,r(`pyproject.toml`))]:[];return[...lr(n,r(`package.json`)),...i].join(``)}const ei=`- name: Take the gate from the default branch, where it has one
  env:
    SOURCE: refs/remotes/origin/\${{ github.event.repository.default_branch }}
  run: |
    if git cat-file -e "$SOURCE:${V}" 2>/dev/null; then
      git restore --source "$SOURCE" ${V}
    fi
`;function ti(e){return e===W?`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    sparse-checkout: ${V}
    persist-credentials: false
- uses: ${e}
  if: hashFiles('${V}/action.yml') != ''
`:`- uses: ${e}
`}function ni(e,t){let n=e=>e.replace(/^(?=.)/gm,`      `),r=t===W,i=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`;return`name: agent-gate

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
    name: \${{ (${i}) && '${U}' || 'no check' }}
    if: ${i}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
      - uses: actions/checkout@v7
        with:
${r?`          fetch-depth: 0
`:``}          persist-credentials: false
${n((r?ei:``)+dr(e))}      - id: gate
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
${r?`      contents: read
`:``}      pull-requests: write
      statuses: write
    steps:
${n(ti(t))}        with:
          role: publish
          result: \${{ needs.check.outputs.result }}

  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${v.t}') ||
      contains(github.event.changes.body.from, '${v.t}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${r?`      contents: read
`:``}      pull-requests: read
    steps:
${n(ti(t))}        with:
          role: rerun
`}const G=`.github/workflows/agent-gate.yml`;function ri({wishes:{action:e}}){if(e===void 0||e===W||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new o.C(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function ii({root:e}){let n=c.i((0,t.join)(e,G));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(W)?W:``)}const ai={files:async function(e){let[t,n]=[ri(e),ii(e)],r=t??n??W,i=t!==void 0||!await sr(e),a=l.l({path:G,purpose:`the pull-request check`,wanted:i,content:()=>ni(e.root,r||W)}),o=e=>r!==n&&a.standing(e)===`intact`?`absent`:a.standing(e);return[...function(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=tr.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...ir(t),l.l({...t,path:`${V}/main`,content:nr,comment:[`//`]}),l.l({...t,path:`${V}/action.yml`,content:n})]}(i&&r===W),{...a,standing:o}]},advice:function(e){let[n,r]=[ri(e),ii(e)];return r===void 0?[]:[`Once this is merged, make "${U}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==W&&(0,d.existsSync)((0,t.join)(e.root,V))&&`The workflow no longer runs ${V}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},K=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],oi=[`.github/workflows/`,...K,`${V}/`,`${s.a}/config.*`,s.l],si="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function ci({root:e}){return K.find(n=>(0,d.existsSync)((0,t.join)(e,n)))??K[0]}function li({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new o.C(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function ui(e,t){let n=t===ci(e)?li(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=l.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>oi.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function di(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,er.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function ea(e){if(!(0,d.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=ci(e),r=c.i((0,t.join)(e.root,n))??``,i=(0,d.existsSync)((0,t.join)(e.root,V))?[`${V}/main`]:[],a=[G,`.github/workflows/*.yml`,n,s.n,...i].filter(e=>!di(r,e));return a.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`${o.f(a,3)} ${a.length>1?`have`:`has`} no code owner, so a pull request could replace the check.`,remedy:si}]}const q=[ai,{files:e=>K.map(t=>ui(e,t)),advice:e=>ea(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${si}`),prove:ea},dn];function ta(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function na({root:e,commonDir:n},r){return[...[e,(0,t.dirname)(n)].map(e=>(0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)),...ta().split(t.delimiter).map(e=>(0,t.join)(e,`agent-gate`))].some(d.existsSync)?[]:[{key:`agent-gate.cli`,value:(0,d.realpathSync)(r),purpose:`where the hooks find the gate`}]}const J=`agent-gate.added`;async function ra(e){let t=await(async(...t)=>a.c(await e([`config`,...t,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})))(`--show-scope`),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function ia(e,t){return a.c(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function aa(e,{key:t,value:n}){return(await ia(e,t)).at(-1)===n}async function oa(e,{key:t,value:n}){let r=`${t}=${n}`;(await ia(e,J)).includes(r)||await e([`config`,`--local`,`--add`,J,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const Y=`agent-gate`,sa=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),ca={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function la(e){return sa.find(n=>(0,d.existsSync)((0,t.join)(e,n)))}function ua(e,n){let r=c.i((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return l.a(n,r);try{return x.r(r)}catch(e){throw new o.C(`${n} is not valid: ${o.w(e)}`)}}function da(e,n){let r=la(e);if(!r)return[];let i=`${l.s(ua(e,r),[`source_dir`])??`.lefthook`}`,a=S.map(e=>l.l({path:t.posix.join(i,e,Y),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${T(e,!0)}`})),o=`runs the gate`,s=r.endsWith(`.toml`)?[l.c({path:r,purpose:o,wanted:n.length>0,content:(e=``)=>S.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${Y}]`)).map(e=>x.n({[e]:{scripts:{[Y]:ca[e]}}}).replace(/\n*$/,`
`)).join(``)})]:S.map(e=>l.o({path:r,purpose:o,wanted:n.includes(e),place:()=>[e,`scripts`,Y],value:ca[e]}));return[...a,...s]}function eo(e){if(!h.r(e))return[];let t=[e.commands,e.scripts].filter(h.r).flatMap(Object.keys),n=[e.jobs].flat().filter(h.r);return[...t,...n.flatMap(e=>[`${e.name??e.run??e.script}`,...eo(e.group)])]}const to=`.pre-commit-config.yaml`,X=`agent-gate`;function no(e,t){let n=l.s(e,[t]);return Array.isArray(n)?n:[]}const Z=e=>no(e,`hooks`).map(e=>l.s(e,[`id`]));function ro(e){return{repo:`local`,hooks:[{id:X,name:X,entry:`sh ${C}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function io(e){let t=await a.d([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function ao(e,n){if(!(0,d.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=no(e,`repos`),n=t.findIndex(e=>Z(e).includes(X));return[`repos`,n<0?t.length:n]},i=l.o({path:to,purpose:`runs the gate on commit`,wanted:n,place:r,value:ro(await io(e)),variants:[`commit`,`pre-commit`].map(ro)}),a=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=l.a(to,e),a=l.s(n,r(n));return l.s(a,[`repo`])===`local`&&Z(a).length===1?t:`theirs`};return[{...i,standing:a}]}const Q=`package.json`,$=`agent-gate init --local || exit 0`,oo=` && (${$})`,so=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function co(e=`{}`){if(e.includes($))return e;let t=P(Q,e),n=F(t,`scripts`);if(!h.r((n??t).value))throw new o.C(`${Q} and its \`scripts\` must be objects.`);if(!n)return I(e,t,{prepare:$},`scripts`);let r=F(n,`prepare`);if(!r)return I(e,n,$,`prepare`);let i=JSON.stringify(r.value?r.value+oo:$);return e.slice(0,r.open)+i+e.slice(r.end)}function lo(e){let t=P(Q,e),n=F(t,`scripts`),r=F(n,`prepare`);return!n||r?.value!==$?e.replace(oo,``):n.children.length>1?L(e,n,r):L(e,t,n)}const uo=`${w}/active`,es={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function ts({root:e,commonDir:n},r){let i=await ra(r),a=i.own?.replaceAll(`\\`,`/`).endsWith(uo)?void 0:i.own,o=a??i.shared,s=A(o===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,o||b.devNull)),l=c.n(A(n),s)!==void 0,u=l?void 0:c.n(e,s),d=l&&o!==void 0&&!(0,t.isAbsolute)(o);return l||u?{folder:s,tracked:u,onlyHere:d,kind:o===void 0?`default`:`chosen`}:{folder:s,kind:a===void 0?`shared`:`foreign`}}function ns({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,d.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function rs(e){let t=at(e);return[`lefthook`,`pre-commit`].find(e=>es[e].test(t))}function is(e,n,r){if(ns(n))return`husky`;let i=n=>(0,d.existsSync)((0,t.join)(e,n)),a=[];la(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===rs((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function as(e,{folder:n,tracked:r},i,a){return S.flatMap(o=>{let s=rs((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>ot({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function os(e,n){let{root:r,commonDir:i,wishes:a}=e,s=await ts(e,n),{folder:c,tracked:u,kind:p}=s,m=p==="default"&&!u&&it(c).length===0,h=is(r,s,m),g=ns(s)??(h===`husky`&&m?`.husky`:void 0),_=!g&&(p==="default"||p===`chosen`),v=(0,t.join)(i,uo),y=[...as(r,_?s:{folder:(0,t.join)(i,`hooks`),kind:p},h,_),...st(v,p===`shared`?c:void 0)],b=_&&u!==void 0&&(0,t.basename)(u)===`.husky`,x=e=>rs((0,t.join)(c,e))===`lefthook`||!function(e,n){let r=at((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return rt((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(c,e),E=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...ee].map(([t,n])=>l.l({path:`${C}/${t}`,purpose:te,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(h!==`git`||!!u||!!a.agents?.length),...function(e,n){return ee.map(([r,i])=>l.l({path:(0,t.join)(e,w,r),purpose:te,wanted:n,content:i}))}(i,!u&&y.some(({wanted:e})=>e)),...b?[]:function(e,t){return S.map(n=>l.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:T(n,!0),after:et}))}(g??`.husky`,h===`husky`),function(e,t,n){let r=o.m(`./${e}/_`),i=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return l.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${i}; } # husky alone runs no hooks in a new worktree
[ -z "\${${f.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:et})}(b?u:g??`.husky`,h===`husky`||b,b),function(e){return{path:Q,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes($)?`intact`:so.test(e)?`theirs`:`absent`,install:co,remove:lo}}(g===`.husky`&&m&&(0,d.existsSync)((0,t.join)(r,`package.json`))),...da(r,h===`lefthook`?S.filter(x):[]),...await ao(r,h===`pre-commit`),...y],D=`core.hooksPath`,O=[...g&&m?[{key:D,value:`.husky/_`,purpose:`git runs husky`}]:[],...p===`shared`?[{key:D,value:v,purpose:`the hooks in ${c} still run`}]:[]],k=new o.C(`This repository's core.hooksPath leads outside it, to ${c}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:h,files:E,settings:O,husky:g,caveat:s.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${o.m(c)}\`.`:void 0,obstacle:p===`foreign`?k:void 0}}async function ss(e,t={},n={mode:`enforce`}){let r={...await a.t(e),wishes:t},i=a.l(r.root,a.a()),o=await os(r,i),s=await Promise.all(q.map(e=>e.files(r)));return{site:r,git:i,hooks:o,files:[l.t(r.root,n),...o.files,...s.flat()]}}async function cs({site:e,git:t}){let n=a.u(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,d.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}async function ls(e){let{husky:n}=e.hooks;return n?(await cs(e)).flatMap(r=>{let i=(0,t.join)(r,n);return lt(i).length===0||!c.n(A(r),A((0,t.join)(i,`_`)))?[]:{verb:`create`,target:j(e.site,(0,t.join)(i,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>ut(i)}}):[]}function us({site:e}){return a.n(e.root,async e=>{let t=await i.t.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function ds(e){let{git:t}=e;if(await us(e)||a.u(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[i,...o]=new Set([n,r].flatMap(a.u));return!i||o.length>0?[]:[{key:`init.defaultBranch`,value:i.slice(11),purpose:`the base branch`}]}async function ec(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...na(n,t),...await ds(e),...i.settings]){if(await aa(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>oa(r,o)})}return a}async function tc({site:e,git:n,files:r}){let i=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(M(e,n))),o=[...new Set(i.map(({path:e})=>`${e}
`))].join(``);return a.u(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function nc(e,{choices:t}){let{site:i}=e,a=await n.r(r.n(i.root)),s=await tc(e),c=[!await us(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,/git|pre-commit/.test(e.hooks.manager)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${o.f(s)}. Add them with \`git add -f\`, or other clones go without.`,!a.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",a.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==a.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&a.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all(q.map(e=>e.advice?.(i)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function rc({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>M(e,t)!==`absent`)))throw new o.C("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports._=M,exports.a=async function(e){let t=[];for(let n of await ia(e,J)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await aa(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.c=q,exports.d=sr,exports.f=H,exports.g=j,exports.h=N,exports.i=function(e){let t=la(e),n=t&&ua(e,t),r=[...S,`post-checkout`].flatMap(e=>eo(l.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==Y)].join()}},exports.ignoredFiles=tc,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>aa(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&M(e,t)===`absent`)},exports.l=U,exports.m=ue,exports.n=cs,exports.o=async function(e,t){for(let n of[...t.map(e=>e.key),J])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.p=function(e){(0,d.rmSync)((0,t.join)(e,`_`),{recursive:!0,force:!0}),N(e)},exports.planInit=async function(e){let{cwd:i,cli:a,wishes:o,choices:s,local:c}=e,u=await ss(i,o,s),{site:d,hooks:f}=u;if(f.obstacle)throw f.obstacle;c?rc(u):await n.r(l.i(d.root)?r.n(d.root):()=>l.n(s));let p=ue(d,u.files.filter(({path:e})=>!c||(0,t.isAbsolute)(e)),(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),m=await ec(u,a),h=({target:e})=>e===`core.hooksPath`;return{steps:[...m.filter(e=>!h(e)),...p,...await ls(u),...m.filter(h)],advice:()=>nc(u,e)}},exports.r=function(e){let n=no(l.a(to,c.i((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(Z);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(X))].join()}},exports.s=ta,exports.t=ss,exports.u=or;