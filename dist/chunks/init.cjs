"use strict";const e=require("./rolldown-runtime.cjs");let t=require("node:path");const n=require("./judge.cjs"),r=require("./project.cjs"),i=require("./git.cjs"),a=require("./config.cjs");let o=require("node:buffer"),s=require("node:fs");const c=require("./probe.cjs"),l=require("./agents.cjs"),u=require("./ignore.cjs");let d=require("node:zlib");const f=require("./package.cjs"),p=require("./dist.cjs"),m=require("./detect.cjs");let h=require("node:os");const g=[`pre-commit`,`pre-push`],_=`${i.O}/hooks`,ee=`agent-gate`,te=Object.entries({"run.sh":`#!/bin/sh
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
`}),ne=`scripts that find the gate and run it`;function v(e,t){return`agent_gate_hooks=${t?_:`$(git rev-parse --git-common-dir)/${ee}`}; . "$agent_gate_hooks/${e}" # stops here if the gate objects
`}const y=`.before-agent-gate`,b=e=>(0,t.join)((0,t.dirname)(e)+y,(0,t.basename)(e)),x=e=>g.some(t=>e.replace(/\.(legacy|old)$/,``)===t);function S(e){let t=(0,s.lstatSync)(e,{throwIfNoEntry:!1});return t&&(t.isSymbolicLink()?`link ${(0,s.readlinkSync)(e)}`:`file ${t.ino}`)}function C(e){let n=(0,t.dirname)(e);(0,s.mkdirSync)(n+y,{recursive:!0});for(let e of process.platform===`win32`?[]:i.Y(n)){let r=b((0,t.join)(n,e));x(e)||/\.(sample|tmp)$/.test(e)||S(r)||(0,s.symlinkSync)((0,t.join)(`..`,(0,t.basename)(n),e),r)}S(b(e))||((0,s.lstatSync)(e).isSymbolicLink()?(0,s.symlinkSync)((0,s.readlinkSync)(e),b(e)):(0,s.linkSync)(e,b(e)))}function re(e){if(!x((0,t.basename)(e))||!S(b(e)))return!1;(0,s.renameSync)(b(e),e);let n=(0,t.dirname)(e)+y;return i.Y(n).filter(e=>x(e)||!(0,s.lstatSync)((0,t.join)(n,e)).isSymbolicLink()).length===0&&(0,s.rmSync)(n,{recursive:!0}),!0}function w(e){return(0,s.existsSync)(e)?(0,s.realpathSync)(e):(0,t.dirname)(e)===e?e:(0,t.join)(w((0,t.dirname)(e)),(0,t.basename)(e))}function T({root:e},n){return i.X(e,(0,t.resolve)(e,n))??n}function ie({root:e,commonDir:n},{path:r,displaces:a}){let o=(0,t.resolve)(e,r),s=a?(0,t.join)(w((0,t.dirname)(o)),(0,t.basename)(o)):w(o),c=i.X(w(n),s)!==void 0;return((0,t.isAbsolute)(r)?c:!c&&i.X(e,s))?s:void 0}function E(e){let t=i.Z(e),n=t?.toString()??``,r=n.startsWith(`﻿`)?`﻿`:``,a=n.includes(`\r
`)&&!/(?<!\r)\n/.test(n);return{text:t&&(a?n.replaceAll(`\r
`,`
`):n).slice(r.length),lossless:!t||(0,o.isUtf8)(t),encode:e=>r+(a?e.replaceAll(`
`,`\r
`):e)}}function D(e,t){let n=ie(e,t),r=n===void 0||t.displaces?void 0:E(n).text;return r===void 0?`absent`:t.standing(r)}function O(e){!(0,s.existsSync)(e)||i.Y(e).length>0||/[\\/]\.git[\\/]hooks$/.test(e)||((0,s.rmdirSync)(e),O((0,t.dirname)(e)))}function ae(e){let n=`.${(0,t.basename)(e)}.`;for(let r of i.Y((0,t.dirname)(e)))r.startsWith(n)&&/^\d+\.tmp$/.test(r.slice(n.length))&&(0,s.rmSync)((0,t.join)((0,t.dirname)(e),r),{force:!0})}const oe=e=>process.platform!==`win32`&&!((0,s.statSync)(e).mode&64);function se(e,n,{executable:r,displaces:a}){if(ae(e),n===void 0){re(e)||(0,s.rmSync)(e,{force:!0}),O((0,t.dirname)(e));return}a&&C(e);let o=a||!(0,s.lstatSync)(e,{throwIfNoEntry:!1});i.nt(e,n,r&&o?493:void 0),r&&oe(e)&&(0,s.chmodSync)(e,493)}function ce(e,t,n,r){let{text:a,lossless:o,encode:c}=E(t),l=n.some(({displaces:e})=>e)?void 0:a,u=l,d;for(let e of n){let n=u===void 0?`absent`:e.standing(u),i=r(e,n,u),a=n===`intact`&&e.wanted&&e.executable&&oe(t);(i!==u||a)&&(d=e),u=i}if(!d)return;let[f,p]=[d,T(e,t)];if(f.displaces){let e=t;if(![void 0,S(e)].includes(S(b(e))))throw new i.G(`${e} has to be set aside, and an older hook is in ${b(e)}. Remove one of the two.`)}else if(!o)throw new i.G(`${p} is not UTF-8 text. Save it as UTF-8, and run the command again.`);else if((0,s.statSync)(t,{throwIfNoEntry:!1})?.isDirectory())throw new i.G(`${p} is a folder, and the gate needs a file there. Move it away.`);let m=u===void 0||l===void 0?u:c(u);return{verb:u===void 0?`remove`:a===void 0?`create`:`change`,target:p,purpose:f.purpose,take:()=>se(t,m,f)}}function le(e,t,n){let r=/* @__PURE__ */ new Map;for(let a of t){let t=ie(e,a);if(t!==void 0)r.set(t,[...r.get(t)??[],a]);else if(n(a,`absent`,void 0)!==void 0)throw new i.G(`${a.path} leads outside the working tree, so nothing was written. Remove the link.`)}return[...r].flatMap(([t,r])=>ce(e,t,r,n)??[])}var ue=(0,t.join)(__dirname,`../assets`,`husky`);const k=/^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/,de=/^#!.*\b(ba|da|k|z)?sh\b/,et=/^[a-z0-9]+(-[a-z0-9]+)+$/;function A(e){try{return(0,s.accessSync)(e,s.constants.X_OK),!0}catch{return!1}}function tt(e){return i.Y(e).filter(n=>et.test(n)&&A((0,t.join)(e,n)))}function j(e){return i.Z(e)?.toString()??``}function nt({root:e,path:n,hook:r,tracked:i,wanted:o}){let c=(0,t.resolve)(e,n),l=(0,s.lstatSync)(c,{throwIfNoEntry:!1}),u=j(c),d=u.includes(`agent-gate:begin`)&&!l?.isSymbolicLink(),f=l?.isFile()&&de.test(u)&&!u.includes(`�`)&&A(c),p=l!==void 0&&!d&&!f,m=/before-agent-gate\/([\w.-]+)/.exec(u)?.[1]??(0,t.basename)(n),h=`kept=$(cd -P "$(dirname "$0")" && pwd)${y}/${m}; [ ! -x "$kept" ] || exec "$kept" "$@" #
`,g=v(r,i)+(p||u.includes(`.before-agent-gate`)?h:``),_=`calls the gate before each ${r.slice(4)}${l?`, then your own hook`:``}`;return{...a.c({path:n,purpose:_,wanted:o,content:g,preamble:`#!/bin/sh
`,after:k}),executable:!0,displaces:p}}function rt(e,n){let r=n===void 0?[]:[...g,...tt(n)];return[.../* @__PURE__ */ new Set([...r,...tt(e)])].map(o=>{let s=g.find(e=>e===o),c=i.st((0,t.join)(n??``,o));return a.l({path:(0,t.join)(e,o),purpose:s?`calls the gate, then your global hook`:`calls your global hook`,wanted:r.includes(o),executable:!0,content:`#!/bin/sh
${s?v(s,!1):``}[ ! -x ${c} ] || exec ${c} "$@"
`})})}const it=[...`applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite`.split(` `),...`pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(` `)];function at(e){return[`.gitignore`,`h`,`husky.sh`,...it].filter(n=>!(0,s.existsSync)((0,t.join)(e,`_`,n)))}function ot(e){let n={".gitignore":`*`,h:i.Q(ue),"husky.sh":``};for(let r of at(e)){let a=n[r];ae((0,t.join)(e,`_`,r)),i.nt((0,t.join)(e,`_`,r),a??`#!/usr/bin/env sh
. "$(dirname "$0")/h"`,a===void 0?493:void 0)}}function st(){return(process.env.PATH??``).split(t.delimiter).filter(e=>!/node_modules[\\/]\.bin[\\/]?$/.test(e)).join(t.delimiter)}function ct({root:e,commonDir:n}){return[e,(0,t.dirname)(n)].some(e=>(0,s.existsSync)((0,t.join)(e,`node_modules/agent-gate/dist/cli.cjs`)))}function lt(e,n){let r=st().split(t.delimiter);return ct(e)||r.some(e=>(0,s.existsSync)((0,t.join)(e,`agent-gate`)))?[]:[{key:`agent-gate.cli`,value:(0,s.realpathSync)(n),purpose:`where the hooks find the gate`}]}var ut=`// An OpenCode plugin that passes events on to agent-gate.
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
`,dt=`## Working under agent-gate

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
`;const en=/\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;function M(e,t){let n=[...t.matchAll(en)].filter(([e])=>!/^\/[/*]/.test(e)),r=0,a=()=>{let a=t.slice(0,n[r]?.index??t.trimEnd().length).split(`
`).length;throw new i.G(`${e}:${a}: This is not valid JSON. Mend it, and run the command again.`)},o=e=>n[r]?.[0]===e&&++r>0,s=()=>{try{let e=JSON.parse(n[r]?.[0]??``);return r++,e}catch{return a()}},c=(e,i)=>{let l=n[r]?.index??a(),u=i?`${t[l]===`"`?s():a()}`:void 0;(i&&!o(`:`)||e>100)&&a();let d=n[r]?.index??a(),f=o(`{`)?`}`:o(`[`)?`]`:void 0,p=[];for(;f&&!o(f);)p.push(c(e+1,f===`}`)),!o(`,`)&&n[r]?.[0]!==f&&a();let m=p.map(e=>[e.key,e.value]),h=f===`}`?Object.fromEntries(m):f?p.map(({value:e})=>e):s(),g=n[r-1]??a();return{key:u,start:l,end:g.index+g[0].length,value:h,open:d,children:p}},l=c(0,!1);return r<n.length?a():l}function N(e,t){return e?.children.findLast(e=>e.key===t)}function P(e,t,n,r){let i=/^[ \t]+(?=")/m.exec(e)?.[0]??`  `,a=/^[ \t]*/.exec(e.slice(e.lastIndexOf(`
`,t.open)+1))?.[0]??``,o=`
${r===void 0?``:`${JSON.stringify(r)}: `}${JSON.stringify(n,null,i)}`.replaceAll(`
`,`
${a}${i}`),s=t.children.at(-1),[c,l]=s?[s.end,`,${o}`]:[t.open+1,`${o}
${a}`];return e.slice(0,c)+l+e.slice(c)}function F(e,t,n){let r=t.children[t.children.indexOf(n)-1],i=e=>{let t=[...e.matchAll(en)].find(([e])=>!/^\/[/*]/.test(e));return t?.[0]===`,`?e.slice(0,t.index)+e.slice(t.index+1):e},a=r?.end??t.open+1,o=i(e.slice(a,n.start)),s=r?e.slice(n.end):i(e.slice(n.end)),c=o.trim()===``?``:o;return e.slice(0,a)+c+(t.children.length>1?s:s.replace(/^\n[ \t]*/,``))}const I=`/.agent-gate/hooks/run.sh`;function tn(e,t){return`${t?.projectVariable?`cd "\${${t.projectVariable}:-.}" && `:``}sh "$(git rev-parse --show-toplevel)${I}" hook ${e} || exit 1`}const L=({value:e})=>JSON.stringify(e).includes(`${I}\\" hook `);function nn(e,t){let n=M(e,t),r=N(n,`hooks`),i=r?.children.find(L),a=i?.children.find(L);if(!r||!i||!a)return t;let o=N(a,`hooks`),[s=n,c=r]=[[o,o?.children.find(L)],[i,a],[r,i]].find(([e])=>(e?.children.length??0)>1)??[];return nn(e,F(t,s,c))}function rn(e,t,r,a){let o=M(e,t),s=N(o,`hooks`),c=N(s,r);if(!n.yt(o.value)||s&&!n.yt(s.value)||c&&!Array.isArray(c.value))throw new i.G(`${e} must be an object in which \`hooks.${r}\` is a list. Mend it, and try again.`);return c?P(t,c,a):s?P(t,s,[a],r):P(t,o,{[r]:[a]},`hooks`)}function an(e,t,r,i){let{path:a,defaults:o={}}=r,s=r.hooks(tn(e,r)),c=e=>{if(!e.includes(I))return`absent`;let t=(N(M(a,e),`hooks`)?.children.filter(L)??[]).flatMap(({key:e=``,children:t})=>t.filter(L).map(({value:t})=>[e,t]));return t.length===0?`absent`:n._t(Object.fromEntries(t))===n._t(s)?`intact`:`edited`};return{path:a,purpose:`hooks for ${t}`,wanted:i,standing:c,install(e){if(e!==void 0&&c(e)===`intact`)return e;let t=e?.trim()?nn(a,e):`{}
`;for(let[e,r]of Object.entries(o)){let i=M(a,t);n.yt(i.value)&&!N(i,e)&&(t=P(t,i,r,e))}return Object.entries(s).reduce((e,[t,n])=>rn(a,e,t,n),t)},remove(e){let t=nn(a,e);return!/\/[/*]/.test(t)&&n._t(M(a,t).value)===n._t(o)?void 0:t}}}const on={claude:`.claude/skills/agent-gate/SKILL.md`,codex:`AGENTS.md`,gemini:`.gemini/skills/agent-gate/SKILL.md`,cursor:`AGENTS.md`,opencode:`AGENTS.md`},sn={codex:`Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.`,gemini:`Gemini CLI runs a project's hooks only in a folder that you have trusted.`};function cn({wishes:e}){let t=e.agents?.flatMap(e=>e.toLowerCase().split(`,`))??[],n=t.find(e=>!Object.hasOwn(l.t,e));if(n===void 0)return l.n.filter(e=>t.includes(e));throw new i.G(`There is no agent "${n}".${i.B(n,l.n)} The agents are ${l.n.join(`, `)}.`)}function ln(e,t){let{title:n,settings:r}=l.t[e];return r?an(e,n,r,t):a.l({path:`.opencode/plugins/agent-gate.js`,purpose:`a plugin for ${n}`,wanted:t,content:ut,comment:[`//`]})}async function un({root:e},n){let{title:r,settings:a}=l.t[n],o=`agent.${n}`,s=(a?[a.path,a.path.replace(`.json`,`.local.json`)]:[]).find(n=>{let r=l.o(i.Q((0,t.join)(e,n)));return r?.disableAllHooks===!0||l.a(r?.hooksConfig).enabled===!1});if(s)return{id:o,status:`failed`,message:`${s} switches all hooks off.`,remedy:`Take that setting out.`};let c=await i.b([`sh`,`-c`,tn(n,a)],{cwd:e,env:i.o(e)});return c.exitCode===0&&l.o(`${c.stdout}`)?{id:o,status:`ok`,message:`The hook command of ${r} reaches the gate.`}:{id:o,status:`failed`,message:`The hook command of ${r} fails: ${c.stderr.split(`
`)[0]}`,remedy:`Run \`agent-gate init --agent ${n}\`.`}}const dn={files(e){let t=cn(e),n=t.map(e=>on[e]);return[...l.n.map(e=>ln(e,t.includes(e))),...[...new Set(Object.values(on))].map(e=>function(e,t){let n=e.endsWith(`SKILL.md`)?`---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`:``;return a.c({path:e,purpose:`teaches agents the loop`,wanted:t,preamble:n,content:dt,comment:[`<!--`,`-->`]})}(e,n.includes(e)))]},advice:e=>cn(e).flatMap(e=>sn[e]??[]),prove(e){let t=l.n.filter(t=>D(e,ln(t,!1))!==`absent`);return Promise.all(t.map(t=>un(e,t)))}};var er=/* @__PURE__ */ e.r(u.t(),1),tr=`name: agent-gate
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
`;const R=`${i.O}/action`,z=Array.from({length:10},(e,t)=>`bundle-${t}`),nr=`// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${z.length} }, (_, index) => {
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
`;function rr(){let e=(0,t.join)(__dirname,`..`),n=(0,s.readdirSync)(e,{recursive:!0,encoding:`utf8`}).map(e=>e.replaceAll(`\\`,`/`)).filter(n=>(0,s.statSync)((0,t.join)(e,n)).isFile()).sort(),r=n.map(n=>(0,s.readFileSync)((0,t.join)(e,n))),i=JSON.stringify(n.map((e,t)=>[e,r[t]?.length]));return Buffer.concat([Buffer.from(`${i}
`),...r])}function ir(e){let t;return z.map((r,i)=>{let o=t=>a.l({...e,path:`${R}/${r}`,content:t}),s=o(``),c=e=>{t??=rr();let r=`# agent-gate ${f.t}, format 1, SHA-256 ${n.bt(t)}
`;if(e?.includes(r)&&s.standing(e)===`intact`)return e;let a=Math.ceil(t.length/z.length),c={[d.constants.BROTLI_PARAM_QUALITY]:5,[d.constants.BROTLI_PARAM_LGWIN]:24},l=(0,d.brotliCompressSync)(t.subarray(i*a,(i+1)*a),{params:c});return o(`${r}${l.toString(`base64url`)}
`).install(e)};return{...s,install:c}})}function ar(e){let t={purpose:`the Action, which the workflow runs`,wanted:e},n=tr.replace(`dist/action.cjs`,`main`).replace(/^(?=inputs:|outputs:)/gm,`# prettier-ignore
`);return[...ir(t),a.l({...t,path:`${R}/.gitattributes`,content:`bundle-* binary linguist-generated
`}),a.l({...t,path:`${R}/.rgignore`,content:`bundle-*
`}),a.l({...t,path:`${R}/main`,content:nr,comment:[`//`]}),a.l({...t,path:`${R}/action.yml`,content:n})]}const or=/gitlab|bitbucket|codeberg|gitea|forgejo|sr\.ht$|dev\.azure\.com$|visualstudio\.com$/;async function sr({root:e}){let t=i.v(e,i.s()),n=i.y(await t([`config`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]})),r=e=>Number(e.startsWith(`remote.origin.url `));return n.sort((e,t)=>r(t)-r(e)).flatMap(e=>{let[,t,n]=/ (?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(e)??[];return t&&n?{host:t.toLowerCase(),repository:n}:[]})}async function cr(e){let t=await sr(e);return t.length>0&&t.every(({host:e})=>or.test(e))}const lr=`npm install --global --force corepack && corepack enable`,B=`"$RUNNER_TEMP/venv"`,ur=[`test`,`tests`,`testing`,`dev`],dr=[`requirements.txt`,...ur.flatMap(e=>[`requirements-${e}.txt`,`${e}-requirements.txt`,`requirements/${e}.txt`])];function ei(e){return e.length<2?e.map(e=>`- run: ${e}
`):[`- run: |
${e.map(e=>`    ${e}
`).join(``)}`]}function ti({has:e},t,n){let r=n.find(e);return r?[`- uses: actions/setup-${t}@v6
  with:
    ${t}-version-file: ${r}
`]:[]}function ni({has:e,read:t}){return e(`pnpm-lock.yaml`)?[lr,`pnpm install --frozen-lockfile`]:e(`yarn.lock`)?[lr,`yarn install --frozen-lockfile`]:e(`package-lock.json`)||e(`npm-shrinkwrap.json`)?[`npm ci`]:/"((dev)?dependencies|workspaces)"/i.test(t(`package.json`))?[`npm install`]:[]}function ri({read:e}){try{return p.r(e(`pyproject.toml`))}catch{}}function ii(e){let{has:t}=e,n=ri(e),r=(...e)=>ur.find(t=>a.s(n,[...e,t])),[i,o]=[r(`dependency-groups`),r(`project`,`optional-dependencies`)],s=(...e)=>e.filter(Boolean).join(` `);if(t(`uv.lock`))return[s(`UV_PROJECT_ENVIRONMENT=${B} pipx run uv sync --frozen`,i&&`--group ${i}`,o&&`--extra ${o}`)];let c=`python3 -m venv ${B} && . ${B}/bin/activate`;if(t(`poetry.lock`))return[c,`pipx run poetry install --all-groups`];let l=t(`setup.py`)||[`project`,`build-system`].some(e=>a.s(n,[e]));return[c,...i?[`pip install --upgrade pip`]:[],s(`pip install pytest`,...dr.filter(t).map(e=>`-r ${e}`),i&&`--group ${i}`,l&&(o?`-e '.[${o}]'`:`-e .`))]}function ai(e){let n={has:n=>(0,s.existsSync)((0,t.join)(e,n)),read:n=>i.Q((0,t.join)(e,n))??``},r=[...ti(n,`node`,[`.nvmrc`,`.node-version`]),...ei(ni(n))];if(!m.t(e)?.endsWith(`pytest`))return r.join(``);let a=ei([...ii(n),`echo ${B}/bin >> "$GITHUB_PATH"`]);return[...r,...ti(n,`python`,[`.python-version`]),...a].join(``)}const V=`agent-gate`,H=`./${R}`,U=`github.event_name == 'pull_request' || github.event_name == 'merge_group'`,oi=`hashFiles('${R}/action.yml')`,W=e=>e.replace(/^(?=.)/gm,`      `),si=`- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;function ci(e){return`- uses: ${e}
${e===H?`  if: ${oi} != ''
`:``}`}function li(e,t){return`name: agent-gate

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
    if: ${U}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${W(function(e,t){let n=ai(e),r=`    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${R}'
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
    name: \${{ (${U}) && '${V}' || 'no check' }}
    needs: judge
    if: always() && (${U})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${W(function(e){let t=`- name: Until the default branch has the gate, the other job decides
  if: ${oi} == ''
  run: test '\${{ needs.judge.result }}' = success
`;return`${si}${ci(e)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${e===H?t:``}`}(t))}
  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${n.gt}') ||
      contains(github.event.changes.body.from, '${n.gt}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${t===H?`      contents: read
`:``}      pull-requests: read
    steps:
${W(`${t===H?`${si}    sparse-checkout: ${R}
`:``}${ci(t)}  with:
    role: rerun
`)}`}const G=`.github/workflows/agent-gate.yml`;function ui({wishes:{action:e}}){if(e===void 0||e===H||/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(e))return e;throw new i.G(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${e}".`)}function di({root:e}){let n=i.Q((0,t.join)(e,G));if(n!==void 0)return/id: gate\n\s+uses: ["']?([^\s"']+)/.exec(n)?.[1]??(n.includes(H)?H:``)}const ea={files:async function(e){let[t,n]=[ui(e),di(e)],r=t??n??H,i=t!==void 0||!await cr(e),o=a.l({path:G,purpose:`the pull-request check`,wanted:i,content:()=>li(e.root,r||H)}),s=e=>r!==n&&o.standing(e)===`intact`?`absent`:o.standing(e);return[...ar(i&&r===H),{...o,standing:s}]},advice:function(e){let[n,r]=[ui(e),di(e)];return r===void 0?[]:[`Once this is merged, make "${V}" a required status check in the repository's settings on GitHub.`,n!==void 0&&n!==r&&`.github/workflows/agent-gate.yml was edited, so name ${n} in it yourself.`,r!==H&&(0,s.existsSync)((0,t.join)(e.root,R))&&`The workflow no longer runs ${R}. You can delete that folder.`].filter(e=>e!==!1)},prove:async e=>(await Promise.resolve().then(()=>require("./prove-workflow.cjs"))).proveWorkflow(e)},K=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],ta=[`.github/workflows/`,...K,`${R}/`,`${i.O}/config.*`,i.M],na="Run `agent-gate init --owner @NAME`, and require a review from code owners on GitHub.";function ra({root:e}){return K.find(n=>(0,s.existsSync)((0,t.join)(e,n)))??K[0]}function ia({wishes:e}){return(e.owners?.flatMap(e=>e.match(/[^\s,]+/g)??[``]).map(e=>{if(/^[\w.+-]+@[\w.-]+$/.test(e))return e;if(/^@?[\w-]+(\/[\w.-]+)?$/.test(e))return e.replace(/^@?/,`@`);throw new i.G(`\`--owner\` takes @LOGIN, @ORGANISATION/TEAM or an email address, not "${e}".`)}))?.join(` `)}function aa(e,t){let n=t===ra(e)?ia(e):void 0,r=(e=``)=>/agent-gate:begin.*\n\S+ +(.+)/.exec(e)?.[1],i=a.c({path:t,purpose:`owners for the gate's files`,wanted:n!==void 0,content:e=>ta.map(t=>`/${t} ${n??r(e)??``}
`).join(``)});return{...i,standing:e=>n&&n!==r(e)&&i.standing(e)===`intact`?`absent`:i.standing(e)}}function oa(e,n){let r=e.split(`
`).map(e=>e.replace(/(^|\s)#.*/,``).trim().split(/\s+/)).findLast(([e=``])=>{let r=(0,er.default)({ignorecase:!1}).add(e);return r.ignores(n)&&!(e.endsWith(`/*`)&&n.includes(`/`)&&r.ignores(t.posix.dirname(n)))});return r!==void 0&&r.length>1}function sa(e){if(!(0,s.existsSync)((0,t.join)(e.root,`.github/workflows`)))return[];let n=ra(e),r=i.Q((0,t.join)(e.root,n))??``,a=(0,s.existsSync)((0,t.join)(e.root,R))?[`${R}/main`]:[],o=[[`the workflows`,G,`.github/workflows/*.yml`,`.github/workflows/*.yaml`],[`CODEOWNERS`,n],[`the policy`,i.T],[`the Action's copy`,...a]].filter(([,...e])=>e.some(e=>!oa(r,e))).map(([e])=>e);return o.length===0?[{id:`codeowners`,status:`ok`,message:`${n} covers the gate's files.`}]:[{id:`codeowners`,status:`warning`,message:`A pull request could replace the check, as no code owner covers ${o.join(`, `)}.`,remedy:na}]}const q=[ea,{files:e=>K.map(t=>aa(e,t)),advice:e=>sa(e).flatMap(({status:e})=>e===`ok`?[]:`A pull request can replace the check unless its files have a code owner. ${na}`),prove:sa},dn],J=`agent-gate.added`;async function ca(e){let t=i._(await e([`config`,`--show-scope`,`-z`,`--type=path`,`--get-all`,`core.hooksPath`],{answers:[1]})),n=e=>t.findLast((n,r)=>r%2==1&&e.test(t[r-1]??``));return{own:n(/local|worktree/),shared:n(/system|global/)}}async function la(e,t){return i._(await e([`config`,`--local`,`-z`,`--get-all`,t],{answers:[1]}))}async function ua(e,{key:t,value:n}){return(await la(e,t)).at(-1)===n}async function da(e,{key:t,value:n}){let r=`${t}=${n}`;(await la(e,J)).includes(r)||await e([`config`,`--local`,`--add`,J,r]),await e([`config`,`--local`,`--replace-all`,t,n])}const Y=`agent-gate`,eo=[`yml`,`yaml`,`json`,`toml`].flatMap(e=>[`lefthook`,`.lefthook`,`.config/lefthook`].map(t=>`${t}.${e}`)),to={"pre-commit":{runner:`sh`},"pre-push":{runner:`sh`,use_stdin:!0}};function X(e){return eo.find(n=>(0,s.existsSync)((0,t.join)(e,n)))}function no(e,n){let r=i.Q((0,t.join)(e,n))??``;if(!n.endsWith(`.toml`))return a.a(n,r);try{return p.r(r)}catch(e){throw new i.G(`${n} is not valid: ${i.K(e)}`)}}function ro(e,n){let r=X(e);if(!r)return[];let i=`${a.s(no(e,r),[`source_dir`])??`.lefthook`}`,o=g.map(e=>a.l({path:t.posix.join(i,e,Y),purpose:`calls the gate`,wanted:n.includes(e),executable:!0,content:`#!/bin/sh
${v(e,!0)}`})),s=`runs the gate`,c=r.endsWith(`.toml`)?[a.c({path:r,purpose:s,wanted:n.length>0,content:(e=``)=>g.filter(t=>n.includes(t)||e.includes(`[${t}.scripts.${Y}]`)).map(e=>p.n({[e]:{scripts:{[Y]:to[e]}}}).replace(/\n*$/,`
`)).join(``)})]:g.map(e=>a.o({path:r,purpose:s,wanted:n.includes(e),place:()=>[e,`scripts`,Y],value:to[e]}));return[...o,...c]}function io(e){if(!n.yt(e))return[];let t=[e.commands,e.scripts].filter(n.yt).flatMap(Object.keys),r=[e.jobs].flat().filter(n.yt);return[...t,...r.flatMap(e=>[`${e.name??e.run??e.script}`,...io(e.group)])]}const ao=`.pre-commit-config.yaml`,Z=`agent-gate`;function oo(e,t){let n=a.s(e,[t]);return Array.isArray(n)?n:[]}const so=e=>oo(e,`hooks`).map(e=>a.s(e,[`id`]));function co(e){return{repo:`local`,hooks:[{id:Z,name:Z,entry:`sh ${_}/pre-commit`,language:`system`,stages:[e],always_run:!0,pass_filenames:!1,verbose:!0}]}}async function lo(e){let t=await i.b([`pre-commit`,`--version`],{cwd:e}).then(({stdout:e})=>e.toString(),()=>``);return/ ([12]\.|3\.[01]\.)/.test(t)?`commit`:`pre-commit`}async function uo(e,n){if(!(0,s.existsSync)((0,t.join)(e,`.pre-commit-config.yaml`)))return[];let r=e=>{let t=oo(e,`repos`),n=t.findIndex(e=>so(e).includes(Z));return[`repos`,n<0?t.length:n]},i=a.o({path:ao,purpose:`runs the gate on commit`,wanted:n,place:r,value:co(await lo(e)),variants:[`commit`,`pre-commit`].map(co)}),o=e=>{let t=i.standing(e);if(t!==`edited`)return t;let n=a.a(ao,e),o=a.s(n,r(n));return a.s(o,[`repo`])===`local`&&so(o).length===1?t:`theirs`};return[{...i,standing:o}]}const Q=`package.json`,$=`agent-gate init --local || exit 0`,es=` && (${$})`,ts=/"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;function ns(e=`{}`){if(e.includes($))return e;let t=M(Q,e),r=N(t,`scripts`);if(!n.yt((r??t).value))throw new i.G(`${Q} and its \`scripts\` must be objects.`);if(!r)return P(e,t,{prepare:$},`scripts`);let a=N(r,`prepare`);if(!a)return P(e,r,$,`prepare`);let o=JSON.stringify(a.value?a.value+es:$);return e.slice(0,a.open)+o+e.slice(a.end)}function rs(e){let t=M(Q,e),n=N(t,`scripts`),r=N(n,`prepare`);return!n||r?.value!==$?e.replace(es,``):n.children.length>1?F(e,n,r):F(e,t,n)}const is=`${ee}/active`,as={lefthook:/call_lefthook|lefthook run/,"pre-commit":/File generated by pre-commit/};async function os({root:e,commonDir:n},r){let a=await ca(r),o=a.own?.replaceAll(`\\`,`/`).endsWith(is)?void 0:a.own,s=o??a.shared,c=w(s===void 0?(0,t.join)(n,`hooks`):(0,t.resolve)(e,s||h.devNull)),l=i.X(w(n),c)!==void 0,u=l?void 0:i.X(e,c),d=l&&s!==void 0&&!(0,t.isAbsolute)(s);return l||u?{folder:c,tracked:u,onlyHere:d,kind:s===void 0?`default`:`chosen`}:{folder:c,kind:o===void 0?`shared`:`foreign`}}function ss({folder:e,tracked:n}){return(0,t.basename)(e)===`_`&&((0,t.basename)((0,t.dirname)(e))===`.husky`||(0,s.existsSync)((0,t.join)(e,`h`)))?n?.slice(0,-2):void 0}function cs(e){let t=j(e);return[`lefthook`,`pre-commit`].find(e=>as[e].test(t))}function ls(e,n,r){if(ss(n))return`husky`;let i=n=>(0,s.existsSync)((0,t.join)(e,n)),a=[];X(e)&&a.push(`lefthook`),i(`.pre-commit-config.yaml`)&&a.push(`pre-commit`);let o=a.find(e=>e===cs((0,t.join)(n.folder,`pre-commit`)));return o||n.tracked?o??`git`:a[0]??(i(`.husky`)||r&&i(`package.json`)?`husky`:`git`)}function us(e,{folder:n,tracked:r},i,a){return g.flatMap(o=>{let s=cs((0,t.join)(n,o)),c=s===i&&(i===`lefthook`||o===`pre-commit`),l=s===`pre-commit`?`${o}.legacy`:o;return[o,`${o}.legacy`,`${o}.old`].map(i=>nt({root:e,path:r?`${r}/${i}`:(0,t.join)(n,i),hook:o,tracked:!!r,wanted:a&&!c&&i===l}))})}async function ds(e,n){let{root:r,commonDir:o,wishes:l}=e,u=await os(e,n),{folder:d,tracked:f,kind:p}=u,m=function(e){return/"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(i.Q((0,t.join)(e,Q))??``)}(r),h=p==="default"&&!f&&!m&&tt(d).length===0,y=ls(r,u,h),b=ss(u)??(y===`husky`&&h?`.husky`:void 0),x=b!==void 0&&h,S=!b&&(p==="default"||p===`chosen`),C=(0,t.join)(o,is),re=[...us(r,S?u:{folder:(0,t.join)(o,`hooks`),kind:p},y,S),...rt(C,p===`shared`?d:void 0)],w=S&&f!==void 0&&(0,t.basename)(f)===`.husky`,T=e=>cs((0,t.join)(d,e))===`lefthook`||!function(e,n){let r=j((0,t.join)(e,n)),i=r.replace(/^#!.*\n/,``).replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m,``);return A((0,t.join)(e,n))&&(i.trim()!==``||r.includes(`.before-agent-gate`))}(d,e),ie=[...function(e){return[[`.gitattributes`,`* text eol=lf
`],...te].map(([t,n])=>a.l({path:`${_}/${t}`,purpose:ne,wanted:e,content:n,executable:n.startsWith(`#!`)}))}(y!==`git`||!!f||!!l.agents?.length),...function(e,n){return te.map(([r,i])=>a.l({path:(0,t.join)(e,ee,r),purpose:ne,wanted:n,content:i}))}(o,!f&&re.some(({wanted:e})=>e)),...w?[]:function(e,t){return g.map(n=>a.c({path:`${e}/${n}`,purpose:`calls the gate before each ${n.slice(4)}`,wanted:t,content:v(n,!0),after:k}))}(b??`.husky`,y===`husky`),function(e,t,n){let r=i.st(`./${e}/_`),o=`mkdir -p ${r} && cp -R "$(dirname "$0")/_/." ${r}`;return a.c({path:`${e}/post-checkout`,purpose:`turns hooks on in each new worktree`,wanted:t,executable:n,preamble:n?`#!/bin/sh
`:``,content:`[ -e ${r} ] || { ${o}; } # husky alone runs no hooks in a new worktree
[ -z "\${${c.t}-}" ] || exit 0 # the worktree that doctor adds needs nothing else
`,after:k})}(w?f:b??`.husky`,y===`husky`||w,w),function(e){return{path:Q,purpose:`an install turns the hooks on in each clone`,wanted:e,standing:e=>e.includes($)?`intact`:ts.test(e)?`theirs`:`absent`,install:ns,remove:rs}}(m&&y===`git`&&!f||x&&(0,s.existsSync)((0,t.join)(r,`package.json`))),...ro(r,y===`lefthook`?g.filter(T):[]),...await uo(r,y===`pre-commit`),...re],E=`core.hooksPath`,D=[...x?[{key:E,value:`.husky/_`,purpose:`git runs husky`}]:[],...p===`shared`?[{key:E,value:C,purpose:`the hooks in ${d} still run`}]:[]],O=new i.G(`This repository's core.hooksPath leads outside it, to ${d}, and the gate writes nothing there. Run \`git config --unset core.hooksPath\`, then \`agent-gate init\`.`);return{manager:y,files:ie,settings:D,husky:b,caveat:u.onlyHere?`core.hooksPath is relative, so other worktrees run no hooks. Run \`git config core.hooksPath ${i.st(d)}\`.`:void 0,obstacle:p===`foreign`?O:void 0}}async function ec(e,t={},n={mode:`enforce`}){let r={...await i.r(e),wishes:t},o=i.v(r.root,i.s()),s=await ds(r,o),c=await Promise.all(q.map(e=>e.files(r)));return{site:r,git:o,hooks:s,files:[a.t(r.root,n),...s.files,...c.flat()]}}async function tc({site:e,git:t}){let n=i.y(await t([`worktree`,`list`,`--porcelain`])).map(e=>/^worktree (.*)/.exec(e)?.[1]).flatMap(e=>e&&(0,s.existsSync)(`${e}/.git`)?e:[]);return[.../* @__PURE__ */ new Set([e.root,...n])]}async function nc(e){let{husky:n}=e.hooks;return n?(await tc(e)).flatMap(e=>{let r=(0,t.join)(e,n);return at(r).length>0&&i.X(w(e),w((0,t.join)(r,`_`)))?r:[]}):[]}async function rc(e){return(await nc(e)).map(n=>({verb:`create`,target:T(e.site,(0,t.join)(n,`_`)),purpose:`husky's stubs, which git ignores`,take:()=>ot(n)}))}function ic({site:e}){return i.i(e.root,async e=>{let t=await i.g.read(e);return/^(main|master)$/.test(t.current??``)||!!await t.targetOf(t.current)})}async function ac(e){let{git:t}=e;if(await ic(e)||i.y(await t([`remote`])).length>0)return[];let n=await t([`for-each-ref`,`--format=%(refname)`,`refs/heads`]),r=await t([`symbolic-ref`,`--quiet`,`HEAD`],{answers:[1]}),[a,...o]=new Set([n,r].flatMap(i.y));return!a||o.length>0?[]:[{key:`init.defaultBranch`,value:a.slice(11),purpose:`the base branch`}]}async function oc(e,t){let{site:n,git:r,hooks:i}=e,a=[];for(let o of[...lt(n,t),...await ac(e),...i.settings]){if(await ua(r,o))continue;let e=`${o.value}: ${o.purpose}`;a.push({verb:`set`,target:o.key,purpose:e,take:()=>da(r,o)})}return a}async function sc({site:e,git:n,files:r}){let a=r.filter(n=>!(0,t.isAbsolute)(n.path)&&/intact|edited/.test(D(e,n))),o=[...new Set(a.map(({path:e})=>`${e}
`))].join(``);return i.y(await n([`check-ignore`,`--stdin`],{input:o,answers:[1,128]}))}async function cc(e,{choices:t}){let{site:a}=e,o=await n.V(r.n(a.root)),s=await sc(e),c=[!await ic(e)&&"The hooks cannot tell the base branch, and will stop every commit until you run `git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.",e.hooks.caveat,!ct(a)&&`The hooks run the gate that each person has installed, as it is not one of the project's dependencies. Where they find none, they stop git, except in observe mode.`,/git|pre-commit/.test(e.hooks.manager)&&!e.hooks.files.some(({path:e,wanted:t})=>t&&e===`package.json`)&&"Git does not copy hooks, so each other clone needs `agent-gate init --local` once.",s.length>0&&`Git ignores ${i.at(s)}. Add them with \`git add -f\`, or other clones go without.`,!o.test&&"No test command is known. Set `test` in .agent-gate/config.yaml, so that the gate runs your suite.",o.mode===`observe`&&"Observe mode stops nothing. To enforce, set `mode: enforce` in .agent-gate/config.yaml.",t.test&&t.test!==o.test&&"The policy was kept as it is. Set `test` in .agent-gate/config.yaml yourself.",t.mode===`observe`&&o.mode!==`observe`&&"The policy was kept as it is. To observe, set `mode: observe` in .agent-gate/config.yaml."],l=await Promise.all(q.map(e=>e.advice?.(a)??[]));return[...c.filter(e=>typeof e==`string`),...l.flat()]}function lc({site:e,hooks:n}){let r=n.files.filter(({path:e,wanted:n})=>n&&!(0,t.isAbsolute)(e));if(!(r.length===0||r.some(t=>D(e,t)!==`absent`)))throw new i.G("This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.")}exports._=D,exports.a=async function(e){let t=[];for(let n of await la(e,J)){let[,r=``,i=``]=/^([^=]*)=(.*)/s.exec(n)??[];r&&await ua(e,{key:r,value:i})&&t.push({key:r,value:i,purpose:``})}return t},exports.c=V,exports.d=z,exports.f=st,exports.foldersWithoutStubs=nc,exports.g=T,exports.h=O,exports.i=function(e){let t=X(e),n=t&&no(e,t),r=[...g,`post-checkout`].flatMap(e=>io(a.s(n,[e])));return{LEFTHOOK_EXCLUDE:[process.env.LEFTHOOK_EXCLUDE??[],...r.filter(e=>e!==Y)].join()}},exports.ignoredFiles=sc,exports.isUnfinished=async function({site:e,git:t,hooks:n}){return(await Promise.all(n.settings.map(e=>ua(t,e)))).includes(!1)||n.files.some(t=>t.wanted&&D(e,t)===`absent`)},exports.l=sr,exports.m=le,exports.n=tc,exports.o=async function(e,t){for(let n of[...t.map(e=>e.key),J])await e([`config`,`--local`,`--unset-all`,n],{answers:[5]})},exports.p=function(e){(0,s.rmSync)((0,t.join)(e,`_`),{recursive:!0,force:!0}),O(e)},exports.planInit=async function(e){let{cwd:i,cli:o,wishes:s,choices:c,local:l}=e,u=await ec(i,s,c),{site:d,hooks:f}=u;if(f.obstacle)throw f.obstacle;l?lc(u):await n.V(a.i(d.root)?r.n(d.root):()=>a.n(c));let p=le(d,u.files.filter(({path:e})=>!l||(0,t.isAbsolute)(e)),(e,t,n)=>e.wanted&&t===`absent`?e.install(n):n),m=await oc(u,o),h=({target:e})=>e===`core.hooksPath`;return{steps:[...m.filter(e=>!h(e)),...p,...await rc(u),...m.filter(h)],advice:()=>cc(u,e)}},exports.r=function(e){let n=oo(a.a(ao,i.Q((0,t.join)(e,`.pre-commit-config.yaml`))??``),`repos`).flatMap(so);return{SKIP:[process.env.SKIP??[],...n.filter(e=>!`${e}`.startsWith(Z))].join()}},exports.s=q,exports.t=ec,exports.u=cr;