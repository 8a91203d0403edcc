"use strict";let e=require("node:crypto"),t=require("node:fs"),n=require("node:path"),r=require("node:os");const i=require("./git.cjs"),a=require("./judge.cjs");let o=require("node:util");const s=require("./processes.cjs");function c({tests:e}){return e.filter(({name:e})=>e!==``)}function l({tests:e}){return e.filter(({status:e})=>e===`failed`)}function u(e){return e.exitCode===0&&!e.timedOut&&l(e).length===0}function d(e){let t=c(e);if(t.length===0)return;let n={passed:0,failed:0,skipped:0};for(let{status:e}of t)n[e]++;return n}function f(e){return e.replace(/(?<=(?:^| > )test\w*)\[.*\]$/s,``).split(` > `).at(-1)??``}function p(e,t){let n=/* @__PURE__ */ new Map;for(let r of e){let e=n.get(t(r));e?e.push(r):n.set(t(r),[r])}return n}const m=/(cannot|can't|could not|couldn't) (find|read|resolve)|not found|failed to (resolve|load)|no module named|ImportError|no such file|no required module|no matching files|no (non-test )?Go files|is not in std/i,h=/ (imported )?from ['"/\w].*/,g=/(?<=['"`])[^\s'"`]+(?=['"`])|[\w@.-]*[/.][\w@./-]*\w/g,_=/\.([cm]?[jt]sx?|json|py|rs)$/,v=/(^|\/)(index|mod|main|__init__)\.\w+$|(?<!_test)\.go$/;function y({output:e,tests:t}){return[e,...t.map(({message:e})=>e??``)].flatMap(e=>e.split(`
`)).map(e=>e.slice(0,500)).filter(e=>m.test(e))}function b(e){return y(e).length>0}function x(e){let t=n.posix.basename(e);return[t,v.test(e)?n.posix.basename(n.posix.dirname(e)):t.replace(_,``)]}function S(e,t){let n=y(e).flatMap(e=>e.replace(h,``).match(g)??[]).filter(e=>!/node_modules|site-packages/.test(e)).flatMap(e=>e.includes(`/`)?e.split(`/`):[e,...e.split(`.`)]),r=new Set(n.flatMap(e=>[e,e.replace(_,``)]));return t.filter(e=>x(e).some(e=>e!==`.`&&r.has(e)))}const C=[`core.hooksPath=${r.devNull}`,`core.sparseCheckout=false`,`core.splitIndex=false`,`core.fsmonitor=false`,`submodule.recurse=false`,`index.sparse=false`].flatMap(e=>[`-c`,e]);async function w(e,r,a,o,s){let c=i.v(a,{...i.o(a),GIT_DIR:e.gitDir,GIT_WORK_TREE:a,GIT_INDEX_FILE:o,GIT_ALTERNATE_OBJECT_DIRECTORIES:s.map(e=>JSON.stringify(e)).join(n.delimiter),GIT_NO_REPLACE_OBJECTS:`1`});if(await c([...C,`read-tree`,`--reset`,`-u`,r]),(0,t.existsSync)((0,n.join)(a,`.gitmodules`)))for(let r of i._(await c([`ls-files`,`--stage`,`-z`]))){let[,s=``,c]=/^160000 (\w+) \d\t(.*)$/s.exec(r)??[];c&&(0,t.existsSync)((0,n.join)(e.root,c,`.git`))&&await w(await i.r((0,n.join)(e.root,c),i.o(a)),s,(0,n.join)(a,c),`${o}-${s}`,[])}}async function T(e,r,a){let o=i.a(),s=(0,n.join)(o.path,`tree`,(0,n.basename)(e.root)||`root`),c=(0,n.join)(o.path,`aside`),l=(0,n.join)(s,`.git`);(0,t.mkdirSync)(s,{recursive:!0}),(0,t.mkdirSync)(c);try{await i.v(s,i.o(s))([`init`,`--quiet`,`--template=`,`--object-format=${e.objectFormat}`],{env:{GIT_DEFAULT_REF_FORMAT:`files`}}),(0,t.writeFileSync)((0,n.join)(l,`objects/info/alternates`),`${e.objectsDir}
${e.scratchObjects}
`);let u=i.Z((0,n.join)(e.commonDir,`shallow`));u&&(0,t.writeFileSync)((0,n.join)(l,`shallow`),u);let[d,f,p]=await Promise.all([D(e,r,a),E(e),e.git([`for-each-ref`,`--format=%(objectname) %(refname)`,`refs/heads`,`refs/remotes`,`refs/tags`]),w(e,r.id,s,(0,n.join)(l,`index`),[e.scratchObjects])]);return(0,t.appendFileSync)((0,n.join)(l,`config`),f),(0,t.writeFileSync)((0,n.join)(l,`packed-refs`),p.stdout),(0,t.writeFileSync)((0,n.join)(l,`HEAD`),`${d}
`),{root:s,aside:c,remove:o.remove}}catch(e){throw o.remove(),e}}async function E(e){let t=await e.git([`config`,`-z`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]});return i._(t).map(e=>{let[,t=``,n=``]=/^remote\.(.*)\.url\n(.*)$/.exec(e)??[],r=n.replace(/^(https?:\/\/)[^/]*@/i,`$1`);return t!==``&&!/\p{Cc}/u.test(t+r)?`[remote ${JSON.stringify(t)}]
	url = ${JSON.stringify(r)}
	pushurl = /dev/null
`:``}).join(``)}async function D(e,t,n){if(n&&(await e.treeOf(n)).id===t.id)return n;let r=[`-c`,`user.name=agent-gate`,`-c`,`user.email=agent-gate@localhost`,`commit-tree`,`--no-gpg-sign`,`-m`,`The judged tree`,...n?[`-p`,n]:[]];return i.y(await e.git([...r,t.id]))[0]}async function O(e,t){let n=await e.git([`ls-files`,`-z`,`--others`,`--ignored`,`--exclude-standard`,`--directory`],{cwd:t,env:{GIT_WORK_TREE:t}});return i._(n).map(e=>e.replace(/\/$/,``))}function k({originals:e,checkout:t},r){let a=e.map(e=>i.X(e,r)).find(e=>e!==void 0);return a===void 0?void 0:(0,n.join)(t,a)}function A(e,n){(0,t.statSync)(e,{throwIfNoEntry:!1})?.isFile()&&process.platform===`win32`?(0,t.copyFileSync)(e,n):(0,t.symlinkSync)(e,n,`junction`)}function ee(e,n,{originals:r,checkout:a}){let{size:o,mode:s}=(0,t.statSync)(e),c=o<1048576?i.Z(e):void 0;if(!c||c.includes(0)){(0,t.copyFileSync)(e,n);return}let l=r.map(e=>Buffer.from(e).toString(`latin1`).replace(/[^\w/]/g,`\\$&`)),u=RegExp(`(?:${l.join(`|`)})(?![\\w.-])`,`g`),d=c.toString(`latin1`).replace(u,()=>Buffer.from(a).toString(`latin1`));(0,t.writeFileSync)(n,d,{encoding:`latin1`,mode:s})}function j(e,r,a,o,s=``){let c=(0,t.lstatSync)(r,{throwIfNoEntry:!1});return c&&!c.isDirectory()?[]:((0,t.mkdirSync)(r,{recursive:!0}),(0,t.readdirSync)(e,{withFileTypes:!0}).flatMap(l=>{let[u,d]=[(0,n.join)(e,l.name),(0,n.join)(r,l.name)],f=a(s+l.name);if(f===`skip`)return[];if(l.isDirectory()&&(f===`open`||f===`rewrite`))return j(u,d,a,o,`${s}${l.name}/`);if(c&&(0,t.lstatSync)(d,{throwIfNoEntry:!1}))return[];if(typeof f==`object`)return A(f.linkTo,d),[f.linkTo];if(l.isSymbolicLink()){let r=(0,t.readlinkSync)(u),a=(0,n.resolve)((0,n.dirname)(d),r),s=i.X(o.checkout,a)===void 0?k(o,(0,n.resolve)(e,r)):a;return A(s??u,d),s??[]}return f===`link`||!l.isFile()?A(u,d):f===`rewrite`?ee(u,d,o):(0,t.copyFileSync)(u,d),[]}))}const te=/^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/,ne=/\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/;function re(e,t){return r=>{let[a,o]=te.exec(r)??[];if(a&&o){let r=o.endsWith(`.dist-info`)&&i.Q((0,n.join)(e,a,`direct_url.json`));return ne.test(o)||/"editable": ?true/.test(r||``)?`rewrite`:t?`open`:`link`}return/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(r)?`rewrite`:t||/^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(r)?`open`:`link`}}function M(e){return[...i.Y((0,n.join)(e,`lib`)).map(e=>(0,n.join)(`lib`,e)),`Lib`].map(t=>(0,n.join)(e,t,`site-packages`)).filter(e=>(0,t.existsSync)(e))}function ie(e,r){let a=`import sys; sys.path.append(${JSON.stringify(r)}); import agent_gate_imports
`;for(let r of M(e).filter(t=>i.tt(e,t))){let e=(0,n.join)(r,`zz-agent-gate.pth`);(0,t.rmSync)(e,{force:!0,recursive:!0}),(0,t.writeFileSync)(e,a)}}function ae(e,r){if(!(/^include-system-site-packages *= *true/m.test(i.$(e,`pyvenv.cfg`)??``)||M(e).some(e=>(0,t.existsSync)((0,n.join)(e,`pytest`))))||r.VIRTUAL_ENV||(r.CONDA_DEFAULT_ENV??`base`)!==`base`)return{};let a=Object.keys(r).find(e=>e.toUpperCase()===`PATH`)??`PATH`,o=(0,n.join)(e,process.platform===`win32`?`Scripts`:`bin`);return{VIRTUAL_ENV:e,[a]:o+n.delimiter+r[a]}}const oe=/\.(rlib|rmeta|so|dylib)$/,se={recursive:!0,preserveTimestamps:!0,mode:t.constants.COPYFILE_FICLONE};function N(e,t,a){let o=a.CARGO_HOME??(0,n.join)((0,r.homedir)(),`.cargo`);return[`config.toml`,`config`].flatMap(e=>[i.$(t,(0,n.join)(`.cargo`,e)),i.Q((0,n.join)(o,e))]).some((t=``)=>RegExp(`^[^#\\n]*\\b${e}\\s*=`,`m`).test(t))}function ce(e){let t=e.split(`[[package]]`).map(e=>({name:/^name = "(.*)"/m.exec(e)?.[1]??``,isOwn:!/^source = /m.test(e)})),n=new Set(t.filter(({isOwn:e})=>e).map(({name:e})=>e));return new Set(t.map(({name:e})=>e).filter(e=>!n.has(e)))}function P(e){return/-([0-9a-f]{16})(\.|$)/.exec(e)?.[1]}function le(e,r,a){let o=i.Y((0,n.join)(e,`.fingerprint`)).filter(e=>a.has(e.replace(/-\w+$/,``))),s=new Set(o.map(P));for(let a of o.length>0?[`.fingerprint`,`build`,`deps`]:[]){(0,t.mkdirSync)((0,n.join)(r,a),{recursive:!0});for(let o of i.Y((0,n.join)(e,a)).filter(e=>s.has(P(e)))){let[i,s]=[(0,n.join)(e,a,o),(0,n.join)(r,a,o)];oe.test(o)&&process.platform!==`win32`?(0,t.symlinkSync)(i,s):(0,t.cpSync)(i,s,se)}}}function ue({lender:e,checkout:r,ignored:a},o){let s=new Map(a.filter(e=>(0,n.basename)(e)===`target`).map(e=>[e,e]));o.CARGO_TARGET_DIR&&(0,t.existsSync)((0,n.join)(r,`Cargo.toml`))&&s.set(`target`,o.CARGO_TARGET_DIR);for(let[t,a]of s){if(!i.J(r,t))continue;let o=ce(i.$(r,(0,n.join)((0,n.dirname)(t),`Cargo.lock`))??``),s=(0,n.resolve)(e,a);for(let e of i.Y(s))le((0,n.join)(s,e),(0,n.join)(r,t,e),o)}let c=(0,n.join)(r,`target`);return{CARGO_TARGET_DIR:N(`target-dir`,r,o)?c:void 0,CARGO_BUILD_TARGET_DIR:void 0,CARGO_BUILD_BUILD_DIR:N(`build-dir`,r,o)?c:void 0}}const de=/^\.(cache|vite|vite-temp|vitest|tmp)$/,et=/^(@[\w.-]{1,100}\/)?\w[\w.-]{0,213}$/,tt=/^(\.bin|\.pnpm|(\.pnpm\/node_modules)(\/\.bin)?|(\.pnpm\/node_modules\/)?@[^/]+)$/;function F(e){try{let{dependencies:t,devDependencies:n,peerDependencies:r,optionalDependencies:a,...o}=JSON.parse(i.$(e,`package.json`)??`{}`),s=!e.includes(`node_modules`)&&n;return{...o,needs:{...r,...a,...s,...t}}}catch{return{needs:{}}}}function I(e){return i.Y(e).flatMap(t=>t.startsWith(`@`)?i.Y((0,n.join)(e,t)).map(e=>`${t}/${e}`):t.startsWith(`.`)?[]:[t])}function nt(e){let r=I(e).filter(r=>(0,t.lstatSync)((0,n.join)(e,r)).isDirectory()).map(t=>({path:t,name:t,needs:Object.keys(F((0,n.join)(e,t)).needs)})),a=i.Y((0,n.join)(e,`.pnpm`)).map(t=>({path:`.pnpm/${t}`,name:t.replace(/(?<=.)@.*/,``).replace(`+`,`/`),needs:I((0,n.join)(e,`.pnpm`,t,`node_modules`))}));return[...r,...a]}function rt(e,t){let n=t.length>0?nt(e):[],r=new Set(t),i=/* @__PURE__ */ new Set;for(let e of r)for(let{path:t,name:a}of n.filter(({needs:t})=>t.includes(e)))r.add(a),i.add(t);return i}function it(e,t){let r=t.filter(e=>/(^|\/)package\.json$/.test(e)).map(t=>(0,n.dirname)((0,n.join)(e,t))).sort((e,t)=>t.length-e.length).map(e=>[F(e).name,e]);return new Map(r.filter(e=>typeof e[0]==`string`&&et.test(e[0])))}function at(e,r,i){let a=r=>(0,t.lstatSync)((0,n.join)(e,r),{throwIfNoEntry:!1})?.isSymbolicLink()??!1,o=rt(e,i.size>1?[...i.keys()]:[...i.keys()].filter(a)),{needs:s}=F(r),c=r=>/^(file|workspace):(?!.*\.(tgz|tar\.gz)$)/.test(`${s[r]}`)&&(0,t.existsSync)((0,n.join)(e,r))&&(0,t.realpathSync)((0,n.join)(e,r)).includes(`node_modules`);return e=>{let t=i.get(e);if(t&&c(e))return{linkTo:t};if(de.test(e))return`skip`;let n=e.split(`/`,/^(@|\.pnpm\/)/.test(e)?2:1).join(`/`);return tt.test(e)||o.has(n)?`open`:/^\.bin\/|^\.[^/]*\.(json|ya?ml)$/.test(e)?`rewrite`:`link`}}const ot=/(^|\/)\.pnp\.(cjs|data\.json)$/,st=/(?<="packageLocation": ")[^"]+?(?=\/?")/g,ct=/^(\.\/\.yarn\/__virtual__\/[^/]+)\/(\d+)\/(.*)$/;function lt(e,t,r){return e.replace(st,e=>{let[,a,o=`0`,s=``]=ct.exec(e)??[],c=a?(0,n.resolve)(t,`.yarn`,`../`.repeat(Number(o)),s):(0,n.resolve)(t,e);if(i.X(t,c)!==void 0)return e;let l=(0,n.relative)(a?(0,n.resolve)(r,`.yarn`):r,c).split(n.sep),u=l.filter(e=>e!==`..`);return(a?[a,l.length-u.length,...u]:l).join(`/`)})}const L=/\b(npm|pnpm|yarn|bun)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m,ut=/\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/,dt=/\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/,en=/(\.egg-info|\/_version\.py|\.pnp\.loader\.mjs|\.yarn\/install-state\.gz|\bCargo\.lock)$/,tn=/\.(cpython-[^/]*|abi3)\.so$|\.pyd$/,nn=/(^|\/)\.yarn(\/(cache|unplugged))?$/,rn=[`PATH`,`PYTHONPATH`,`NODE_PATH`,`VIRTUAL_ENV`],an=e=>/^(autoload\.php|bin|composer)(\/|$)/.test(e)?`open`:`link`,on=e=>/^(install-state\.gz|cache|unplugged)$/.test(e)?`open`:`link`;function R(e){return(0,t.statSync)(e,{throwIfNoEntry:!1})?.isDirectory()??!1}function z(e){let t=(0,n.join)(e,`node_modules`);return R(t)?t:(0,n.dirname)(e)===e?void 0:z((0,n.dirname)(e))}function B({lender:e,ignored:r}){return[...new Set(r.map(e=>e.replace(/\/pyvenv\.cfg$/,``)))].filter(r=>(0,t.existsSync)((0,n.join)(e,r,`pyvenv.cfg`)))}function V(e){return e.ignored.some(e=>/(^|\/)(node_modules|vendor)(\/|$)/.test(e))||B(e).length>0}function sn(e){let{checkout:r,lender:a,ignored:o,files:s,setup:c=``}=e;if(L.test(c))return[];let l=new Set(o.flatMap(e=>/^(?:.*?\/)?node_modules(?=\/|$)/.exec(e)?.[0]??[])),u=new Map([...l].map(e=>[e,(0,n.join)(a,e)])),d=!(0,t.existsSync)((0,n.join)(a,`node_modules`))&&z(a);d&&u.set(`node_modules`,d);let f=it(r,u.size>0?s:[]);return[...u].flatMap(([t,a])=>{let o=(0,n.join)(r,t);return!R(a)||!i.q(r,t)||!R((0,n.dirname)(o))?[]:j(a,o,at(a,(0,n.dirname)(o),f),e)})}function cn(e){let{checkout:t,lender:r,setup:a=``,probe:o}=e,s=B(e).filter(e=>i.q(t,e));if(ut.test(a))return[];for(let i of s){let s=(0,n.join)(r,i);j(s,(0,n.join)(t,i),re(s,dt.test(a)),e),ie((0,n.join)(t,i),o)}return s}function ln(e,r){let i=r=>{let i=(0,n.isAbsolute)(r)&&(0,t.existsSync)(r)&&k(e,r);return i&&(0,t.existsSync)(i)?i:r},a=Object.keys(r).filter(e=>rn.includes(e.toUpperCase()));return Object.fromEntries(a.map(e=>[e,r[e]?.split(n.delimiter).map(i).join(n.delimiter)]))}function un({checkout:e,ignored:t},r){return[...new Set(r.flatMap(t=>i.X(e,t)??[]))].filter(e=>!e.includes(`node_modules`)).flatMap(r=>{let{main:i,exports:a}=F((0,n.join)(e,r)),o=[r,...(JSON.stringify([i,a]).match(/(?<=")[^",:]+(?=")/g)??[]).map(e=>n.posix.join(r,e))];return t.filter(e=>o.some(t=>`${t}/`.startsWith(`${e}/`)))})}function dn(e){let{checkout:r,lender:a,ignored:o,setup:s=``}=e;for(let c of o.filter(e=>i.J(r,e))){let[i,o]=[(0,n.join)(a,c),(0,n.join)(r,c)];R((0,n.dirname)(o))&&(ot.test(c)?(0,t.writeFileSync)(o,lt((0,t.readFileSync)(i,`utf8`),(0,n.dirname)(i),(0,n.dirname)(o))):en.test(c)?(0,t.cpSync)(i,o,{recursive:!0}):(0,n.basename)(c)===`vendor`&&R(i)?j(i,o,an,e):nn.test(c)&&R(i)&&!L.test(s)&&j(i,o,on,e))}}function er(e,r){let{checkout:i,ignored:a}=e,o=sn(e),s=cn(e);dn(e);let c={...r,...ln(e,r)},l=[`.venv`,`venv`].find(e=>s.includes(e));return{env:{...s.length>0&&{UV_NO_SYNC:`1`},...c,...ue(e,r),...l&&ae((0,n.join)(i,l),c)},unbuilt:()=>[...un(e,o),...a.filter(e=>tn.test(e))].filter(e=>!(0,t.existsSync)((0,n.join)(i,e)))}}var tr=`#!/bin/sh
# Stands first on PATH for node, python, pytest and go. A script, a Makefile or an .npmrc may have replaced the variable
# that carries the probe, so it is put back at the last moment.
here=\${0%/*}
name=\${0##*/}
probes=\${here%/*}
# A version manager may look the program up again, and must not find this file.
while case $PATH in *"$here:"*) true ;; *) false ;; esac; do
  PATH=\${PATH%%"$here:"*}\${PATH#*"$here:"}
done

case $name in
  node)
    preload="--require \\"$probes/preload.cjs\\""
    case $NODE_OPTIONS in
      *"$preload"*) NODE_OPTIONS=\${NODE_OPTIONS%%"$preload"*}\${NODE_OPTIONS#*"$preload"} ;;
    esac
    case "$NODE_OPTIONS $* " in
      *"-permission "*) ;;
      *) [ -z "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ] || export NODE_OPTIONS="$preload $NODE_OPTIONS" ;;
    esac
    ;;
  go)
    # For this call alone: Makefiles hand $(GOFLAGS) to \`go build\`, which refuses the flag.
    case " $* " in
      *" test "*) export GOFLAGS="\${GOFLAGS:-$(go env GOFLAGS)} '-exec=\\"$probes/binary.sh\\" go'" ;;
    esac
    ;;
  *) export PYTHONPATH="$probes/python\${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
exec "$name" "$@"
`;const nr={"preload.cjs":`// Loaded into every Node process of a command. It listens to a runner from inside, so the user's reporters stay as they are.
const EventEmitter = require('node:events');
const Module = require('node:module');
const { existsSync, realpathSync } = require('node:fs');

const LAUNCHERS = {
  mocha: /[\\\\/]mocha[\\\\/](bin[\\\\/]_?mocha(\\.js)?|lib[\\\\/]cli[\\\\/]cli\\.js)$/,
  jest: /[\\\\/]jest(-cli)?[\\\\/]bin[\\\\/]jest\\.js$/,
  vitest: /[\\\\/]vitest[\\\\/](vitest\\.mjs|dist[\\\\/]cli\\.js)$/,
};
/** Before jest 24 it was a file of jest-cli. */
const JEST_RESULTS = /^(@jest\\/test-result|\\.\\/test_?result_?helpers)$/i;

function watch() {
  const record = require('./record.cjs');
  record.passOn();
  const program = existsSync(process.argv[1] ?? '') && realpathSync(process.argv[1]);
  const runner = Object.keys(LAUNCHERS).find((name) => program && LAUNCHERS[name].test(program));
  const asksOnly = process.argv.some((arg) => /^(--version|--help|--clearCache|--showConfig|--listTests)$/.test(arg));
  if (asksOnly) return;
  // Set-up files run before the runner proper, and may end the process.
  if (runner === 'vitest') require('./vitest.cjs')(program);
  else if (runner) record.start(runner);
  if (runner === 'mocha') require('./mocha.cjs').watchLoading();

  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    const kind = this.constructor;
    if (kind?.name === 'TestsStream') require('./node-test.cjs').watchStream(this);
    else if (kind?.constants?.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(this);
  };
  const load = Module._load;
  const watchJest = require('./jest.cjs');
  Module._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    return JEST_RESULTS.test(request) ? watchJest(loaded) : loaded;
  };
}

// Under the permission model, a probe may neither load nor write.
if (require('node:worker_threads').isMainThread && !process.permission) {
  if (process.env.AGENT_GATE_RESULTS) watch();
  else if (process.env.AGENT_GATE_FILES && process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
}
`,"record.cjs":`// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
const { appendFileSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const SHIMS = join(__dirname, 'node-shim') + delimiter;
const PRELOAD = \`--require \${JSON.stringify(join(__dirname, 'preload.cjs'))}\`;
const { env, pid, ppid } = process;
const folder = env.AGENT_GATE_RESULTS ?? env.AGENT_GATE_FILES;
const file = folder && join(folder, \`\${pid}-\${process.hrtime.bigint()}.jsonl\`);
// Tests replace these.
const { stringify } = JSON;

const write = (record) => appendFileSync(file, \`\${stringify(record)}\\n\`);

exports.start = (runner, subject) => write({ event: 'start', runner, subject, pid, parent: ppid });
exports.end = () => write({ event: 'end' });
exports.test = ({ error, ...test }) =>
  write({ event: 'test', ...test, message: error && String(error.message ?? error).slice(0, 2000) });
/** The runner's own filter, such as \`--grep\`, has left this test out. */
exports.filtered = (file, title) => write({ event: 'filtered', file, title });
/** A file without tests says so, since it may have had some before the change. */
exports.empty = (file) => exports.test({ file, titles: [], status: 'passed' });

/** The shim took itself off PATH, and the scripts that this process starts need it again. */
exports.passOn = () => {
  if (process.platform !== 'win32' && env.PATH && !env.PATH.includes(SHIMS)) env.PATH = SHIMS + env.PATH;
};

/** Whatever this process starts from now on is the business of its tests, and is not watched. */
exports.withdraw = () => {
  delete env.AGENT_GATE_RESULTS;
  delete env.AGENT_GATE_FILES;
  if (env.PATH) env.PATH = env.PATH.replace(SHIMS, '');
  env.NODE_OPTIONS = (env.NODE_OPTIONS ?? '').replace(PRELOAD, '').trim();
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
};

/** Returns the way to give the claim up, or nothing if a runner in this process already holds it. */
exports.claim = (runner) => {
  if (!env.AGENT_GATE_RESULTS) return undefined;
  const { NODE_OPTIONS } = env;
  exports.withdraw();
  exports.start(runner);
  return () => Object.assign(env, { AGENT_GATE_RESULTS: folder }, NODE_OPTIONS && { NODE_OPTIONS });
};

/** Lets the process of each test file say whether it ran to its end. */
exports.watchFiles = () => {
  Object.assign(env, { AGENT_GATE_FILES: folder, NODE_OPTIONS: \`\${PRELOAD} \${env.NODE_OPTIONS ?? ''}\` });
};
`,"node-test.cjs":`const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const record = require('./record.cjs');

/** The stream that feeds all reporters, in the process that leads the run. */
exports.watchStream = (stream) => {
  if (!record.claim('node:test')) return;
  record.watchFiles();
  const titles = [];
  const report = (outcome) => (data) => {
    const { name, nesting, line, skip, todo, details: { type, error } = {} } = data;
    const file = data.file?.startsWith('file:') ? fileURLToPath(data.file) : data.file;
    const status = skip || todo || skip === '' || todo === '' ? 'skipped' : outcome;
    // A suite is worth a result only for what its tests cannot say.
    if (type === 'suite' && (status === 'passed' || error?.failureType === 'subtestsFailed')) return;
    if (skip === 'test name does not match pattern') record.filtered(file, name);
    const wholeFile = nesting === 0 && resolve(name) === file;
    record.test({
      file,
      line: wholeFile ? undefined : line,
      titles: wholeFile ? [] : [...titles.slice(0, nesting), name],
      status,
      error: status === 'failed' && error ? error : undefined,
    });
  };
  stream.on('test:start', ({ name, nesting }) => titles.splice(nesting, titles.length, name));
  stream.on('test:pass', report('passed'));
  stream.on('test:fail', report('failed'));
  stream.on('test:plan', ({ nesting }) => nesting === 0 && record.end());
};

/** Without isolation the stream is older than the probe, and shows itself only by its first event. */
exports.findStream = () => {
  const { prototype } = require('node:events');
  const { emit } = prototype;
  prototype.emit = function (...args) {
    if (String(args[0]).startsWith('test:')) {
      prototype.emit = emit;
      exports.watchStream(this);
    }
    return emit.apply(this, args);
  };
};

/** A file whose process exits with 0 passes, however few of its tests have run by then. */
exports.watchFile = () => {
  const file = resolve(process.argv[1] ?? '');
  record.withdraw();
  record.start('node:test', file);
  let drained = false;
  process.on('beforeExit', () => {
    drained = true;
  });
  process.on('exit', (code) => {
    const caller = /process\\.exit .*\\n(.*)/.exec(new Error().stack)?.[1] ?? '';
    if (drained || code !== 0 || caller.includes(file) || caller.includes('node:internal/test_runner')) record.end();
  });
};
`,"jest.cjs":`const record = require('./record.cjs');

const STATUSES = { passed: 'passed', failed: 'failed' };
let release;

function isFilteredOut(fullName) {
  const [, pattern] = /\\0(?:-t|--test-?name-?pattern)[\\0=]([^\\0]*)/i.exec(process.argv.join('\\0')) ?? [];
  return pattern !== undefined && !RegExp(pattern, 'i').test(fullName);
}

function report({ testFilePath: file, testResults, testExecError, failureMessage }) {
  if (testExecError) record.test({ file, titles: [], status: 'failed', error: failureMessage ?? testExecError });
  for (const { ancestorTitles, title, fullName, status, failureMessages, location } of testResults) {
    if (status === 'pending' && isFilteredOut(fullName)) record.filtered(file, title);
    record.test({
      file,
      line: location?.line,
      titles: [...ancestorTitles, title],
      status: STATUSES[status] ?? 'skipped',
      error: failureMessages?.[0]?.replace(/\\n\\s+at .*/gs, ''),
    });
  }
}

/** Jest's scheduler adds up the results of all files through these two functions. */
module.exports = (library) => ({
  ...library,
  makeEmptyAggregatedTestResult() {
    release ??= record.claim('jest');
    const sum = library.makeEmptyAggregatedTestResult();
    // Under --passWithNoTests, no result is ever added.
    if (release) process.once('exit', () => sum.numTotalTestSuites === 0 && record.end());
    return sum;
  },
  addResult(sum, result) {
    library.addResult(sum, result);
    if (!release) return;
    report(result);
    if (sum.testResults.length < sum.numTotalTestSuites) return;
    record.end();
    release();
    release = undefined;
  },
});
`,"mocha.cjs":`const { prototype } = require('node:events');
const record = require('./record.cjs');

/** The files that have been loaded, and have not yet been seen to hold a test. */
const silent = new Set();

/** Notes where \`this.skip()\` is called: for a test, or from a hook for its whole suite. */
function watchSkips(context, calls) {
  const { skip } = context;
  const watched = function () {
    const runnable = this.runnable();
    const [, , caller = ''] = String(new Error().stack).split('\\n');
    const line = caller.includes(\`\${runnable.file}:\`) && Number(/:(\\d+):\\d+\\)?$/.exec(caller)?.[1]);
    calls.set(runnable.type === 'hook' ? runnable.parent : runnable, line || 0);
    return skip.call(this);
  };
  Object.defineProperty(context, 'skip', { value: watched, configurable: true, writable: true });
}

function survey(runner) {
  runner.suite.eachTest((test) => {
    silent.delete(test.file);
    if (runner._grep.test(test.fullTitle()) === Boolean(runner._invert)) record.filtered(test.file, test.title);
  });
  for (const file of silent) record.empty(file);
  silent.clear();
}

exports.watchRunner = (runner) => {
  const release = record.claim('mocha');
  if (!release) return;
  const calls = new WeakMap();
  const skippedAt = (item) => item && (calls.get(item) ?? skippedAt(item.parent));
  let reported = 0;
  const report = (status) => (test, error) => {
    if (test.type !== 'hook') reported++;
    const file = test.file ?? test.parent?.file;
    record.test({ file, titles: test.titlePath(), status, error, skippedAt: skippedAt(test) });
  };
  runner.once('start', () => {
    survey(runner);
    watchSkips(runner.suite.ctx, calls);
  });
  runner.on('pass', report('passed'));
  runner.on('pending', report('skipped'));
  runner.on('fail', report('failed'));
  runner.once('end', () => {
    // \`total\` is counted before \`.only\` shuts tests out.
    if (reported >= runner.total || runner.failures > 0) record.end();
    release();
  });
};

/** Listens until the run starts. That is also how a runner is found before mocha 9, where none is made as an emitter. */
exports.watchLoading = () => {
  const { emit } = prototype;
  prototype.emit = function watched(...args) {
    const [event, , file] = args;
    if (event === 'require' && this.root) silent.add(file);
    if (event === 'start' && this.grepTotal) {
      if (prototype.emit === watched) prototype.emit = emit;
      exports.watchRunner(this);
    }
    return emit.apply(this, args);
  };
};
`,"vitest.cjs":`const { join } = require('node:path');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'vitest-reporter.mjs');
const STATUSES = { pass: 'passed', fail: 'failed' };

/** \`pattern\` is the run's filter on names. */
function report(task, file, titles, pattern) {
  const { state, errors: [error] = [] } = task.result ?? {};
  // A suite's own errors come from loading it, or from its hooks.
  if (!task.tasks || (state === 'fail' && error)) {
    const status = STATUSES[state] ?? 'skipped';
    record.test({ file, line: task.location?.line, titles, status, error: status === 'failed' ? error : undefined });
    if (status === 'skipped' && pattern && !titles.join(' ').match(pattern)) record.filtered(file, task.name);
  } else if (titles.length + task.tasks.length === 0) record.empty(file);
  for (const child of task.tasks ?? []) report(child, file, [...titles, child.name], pattern);
}

/** The user's folder, to which the checkout's packages are linked. */
let lender;

class Reporter {
  onInit(vitest) {
    delete Object.prototype.reporter;
    this.vitest = vitest;
    // For a DOM environment, Vite refuses set-up files that lie outside the project.
    for (const project of vitest.projects ?? []) (project.vite ?? project.server)?.config.server.fs.allow.push(lender);
  }

  onTestRunEnd() {
    const { state, config } = this.vitest ?? {};
    for (const file of state?.getFiles() ?? []) report(file, file.filepath, [], config.testNamePattern);
    record.end();
    this.vitest = undefined;
  }

  /** The same event before Vitest 3. */
  onFinished() {
    this.onTestRunEnd();
  }
}

/** A \`--reporter\` would replace those in the user's config. Vitest looks for one just after it has listed them. */
function joinConfiguredReporters() {
  Object.defineProperty(Object.prototype, 'reporter', {
    configurable: true,
    get() {
      const { reporters } = this;
      if (!Array.isArray(reporters) || reporters.some((one) => one[0] === REPORTER)) return undefined;
      this.reporters = [...(reporters.length > 0 ? reporters : [['default', {}]]), [REPORTER, {}]];
      return undefined;
    },
    set(value) {
      Object.defineProperty(this, 'reporter', { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

module.exports = (program) => {
  if (/^(list|bench|init)$/.test(process.argv[2])) return;
  record.claim('vitest');
  [lender] = program.replaceAll('\\\\', '/').split('/node_modules/');
  globalThis[Symbol.for('agent-gate.reporter')] = Reporter;
  const given = process.argv.findIndex((arg) => /^--reporter(=|$)/.test(arg));
  if (given < 0) joinConfiguredReporters();
  else process.argv.splice(given, 0, \`--reporter=\${REPORTER}\`);
};
`,"vitest-reporter.mjs":`// Vitest takes a reporter by the path of a module.
export default globalThis[Symbol.for('agent-gate.reporter')];
`,"binary.sh":`#!/bin/sh
# go and cargo start each test binary through this script, which makes it name its tests and keeps what it prints.
runner=$1
binary=$2
shift 2
case "$runner $binary $* " in
  *" --list "* | *" -test.list"*) exec "$binary" "$@" ;;
  "go "*".test "* | "cargo "*/deps/*) [ -n "$AGENT_GATE_RESULTS" ] || exec "$binary" "$@" ;;
  *) exec "$binary" "$@" ;;
esac

log=$(mktemp "$AGENT_GATE_RESULTS/$runner.XXXXXX") || exit
unset AGENT_GATE_RESULTS
printf '%s\\n' "$(pwd -P)" "$binary" "$*" >"$log"
if [ "$runner" = go ]; then
  "$binary" -test.v=true "$@" >>"$log" 2>&1
else
  for argument; do
    shift
    case $argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$binary" "$@" >>"$log"
fi
code=$?
tail -n +4 "$log"
printf '\\nexit %s\\n' "$code" >>"$log"
exit "$code"
`,"python/sitecustomize.py":`"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides."""
import os
import sys

import agent_gate_imports  # noqa: F401


def _load_hidden():
    from importlib.machinery import PathFinder

    here = os.path.dirname(__file__)
    # A gate that runs inside another's command has the outer probe on its path too.
    rest = [path for path in sys.path if path != here and not os.path.exists(os.path.join(path, "agent_gate_imports.py"))]
    spec = PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


_load_hidden()
`,"python/agent_gate_imports.py":`"""Leads imports of the user's project to the checkout, and attaches the probes when a runner is imported."""
import os
import sys

HERE = os.path.dirname(__file__)


def _fields(name):
    with open(os.path.join(HERE, name), encoding="utf-8") as file:
        return file.read().split("\\0")


CHECKOUT, *ORIGINALS = _fields("folders")
_projects = _fields("projects")
PROJECTS = dict(zip(_projects[::2], _projects[1::2]))
_copies = {}
PROBES = {
    "_pytest.config": "agent_gate_pytest",
    "unittest.result": "agent_gate_unittest",
    "unittest.main": "agent_gate_unittest",
}


def _within(folder, path):
    return (path + os.sep).startswith(folder + os.sep)


def _is_installed(path):
    return "site-packages" in path or "dist-packages" in path


def _moved(path):
    """Where the checkout has what \`path\` names in the original folder."""
    if not os.path.isabs(path) or _is_installed(path) or _within(CHECKOUT, path):
        return path
    real = os.path.realpath(path)
    for original in ORIGINALS:
        interpreter = _within(original, sys.base_prefix) and _within(sys.base_prefix, real)
        if _within(original, real) and not interpreter and not _within(os.path.dirname(HERE), real):
            return CHECKOUT + real[len(original) :]
    return path


def _sources_of_copy(name, origin):
    """Where an installed package is a copy or a release of the project itself, the folders that may hold its sources."""
    site = os.path.dirname(origin if os.path.basename(origin) != "__init__.py" else os.path.dirname(origin))
    if site not in _copies:
        _copies[site] = list(_projects_installed_in(site))
    return [os.path.join(project, layout) for project in _copies[site] for layout in ("src", "lib", "")]


def _installed_from(record):
    try:
        with open(os.path.join(record, "direct_url.json"), encoding="utf-8") as file:
            parts = file.read().partition('"file://')[2].partition('"')[0].encode().split(b"%")
    except OSError:
        return ""
    return os.fsdecode(parts[0] + b"".join(bytes.fromhex(part[:2].decode()) + part[2:] for part in parts[1:]))


def _projects_installed_in(site):
    for entry in os.listdir(site) if os.path.isdir(site) else ():
        if not entry.endswith((".dist-info", ".egg-info")):
            continue
        source = _installed_from(os.path.join(site, entry))
        project = PROJECTS.get(entry.split("-")[0].lower().replace(".", "_"))
        if _moved(source) != source:
            yield _moved(source)
        # What the command itself has installed from the checkout is the judged code, and may have been compiled.
        elif project and not _within(CHECKOUT, source):
            yield project


def _redirected(name, spec):
    from importlib.machinery import PathFinder

    if not spec.has_location:
        folders = list(spec.submodule_search_locations or ())
        if any(_moved(folder) != folder for folder in folders):
            spec.submodule_search_locations = [_moved(folder) for folder in folders]
        return spec
    if _is_installed(spec.origin):
        own = "." not in name and PathFinder.find_spec(name, _sources_of_copy(name, spec.origin))
        return own if own and own.has_location else spec
    origin = _moved(spec.origin)
    if origin == spec.origin:
        return spec
    if not os.path.exists(origin):
        raise ModuleNotFoundError("No module named %r in the judged tree" % name, name=name)
    from importlib.util import spec_from_file_location

    return spec_from_file_location(name, origin)


def _attach(spec, probe):
    execute = spec.loader.exec_module

    def exec_module(module):
        execute(module)
        sys.path.append(HERE)
        try:
            __import__(probe).attach(module)
        finally:
            sys.path.pop()

    spec.loader.exec_module = exec_module


class Finder:
    """Editable installs reach the original folder through finders of their own, so every answer is looked over."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = sys.meta_path[sys.meta_path.index(cls) + 1 :] if cls in sys.meta_path else ()
        for finder in later:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            if name in PROBES:
                _attach(spec, PROBES[name])
            return spec if name.startswith("importlib") else _redirected(name, spec)
        return None


import importlib.machinery  # noqa: E402, F401

sys.path[:] = [_moved(entry) for entry in sys.path]
sys.meta_path.insert(0, Finder)
`,"python/agent_gate_record.py":`"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
import os
from json import dumps

FOLDER = os.environ.get("AGENT_GATE_RESULTS", "")
# Tests replace \`open\` and whole file systems, so the file is opened once and written at the lowest level.
_write = os.write
_descriptor = None


def _record(**fields):
    global _descriptor
    if _descriptor is None:
        name = "%d-%s.jsonl" % (os.getpid(), os.urandom(4).hex())
        _descriptor = os.open(os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    _write(_descriptor, (dumps(fields) + "\\n").encode())


def is_watched():
    return "AGENT_GATE_RESULTS" in os.environ


def start(runner):
    _record(event="start", runner=runner, pid=os.getpid())


def claim(runner):
    """Whatever this process starts from now on is the business of its tests, and is not watched."""
    if not os.environ.pop("AGENT_GATE_RESULTS", None):
        return False
    start(runner)
    return True


def release(finished):
    if finished:
        _record(event="end")
    os.environ["AGENT_GATE_RESULTS"] = FOLDER


def test(file, titles, status, message=None, **details):
    _record(event="test", file=file, titles=titles, status=status, message=message and message[:2000], **details)


def filtered(file, title=None):
    _record(event="filtered", file=file, title=title)


def decorators_of(*definitions):
    """The code of the decorators that could skip these, or None if it cannot be read."""
    import ast
    import inspect
    import textwrap

    try:
        nodes = [ast.parse(textwrap.dedent(inspect.getsource(one))).body[0] for one in definitions if one]
        codes = [ast.unparse(decorator) for node in nodes for decorator in node.decorator_list]
    except (OSError, TypeError, SyntaxError, AttributeError):
        return None
    return "\\n".join(code for code in codes if "parametrize(" not in code or "skip" in code or "xfail" in code)
`,"python/agent_gate_pytest.py":`"""A pytest plugin. It needs no option, so the user's own options and reporters stay as they are."""
import os

import agent_gate_record as record
from pluggy import HookimplMarker


def _titles(nodeid):
    path, bracket, row = nodeid.partition("[")
    titles = path.split("::")[1:]
    return titles[:-1] + [titles[-1] + bracket + row] if titles else []


def _message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message if crash else report.longreprtext[-2000:]


def _skip_details(item, report, file):
    """What decided on a skip: the code of a mark, or a call in the test's own file."""
    function = getattr(item, "function", None)
    kinds = ("xfail",) if hasattr(report, "wasxfail") else ("skip", "skipif")
    for mark in (mark for mark in item.iter_markers() if mark.name in kinds):
        conditions = [] if mark.name == "skip" else list(mark.args) or [mark.kwargs.get("condition", True)]
        if conditions and not any(conditions):
            continue
        code = record.decorators_of(function, getattr(item, "cls", None))
        if hasattr(getattr(item, "module", None), "pytestmark"):
            code = "%s\\npytestmark" % (code or "")
        # A mark that the file does not spell out comes from a plugin or a conftest.py.
        if code is None or (code == "" and mark.name != "skip"):
            return {}
        return {"guard": "\\n".join([code] + [one for one in conditions if isinstance(one, str)])}
    if getattr(function, "__unittest_skip__", False):
        return {"guard": record.decorators_of(function)}
    path, line, _ = report.longrepr if isinstance(report.longrepr, tuple) else (None, None, None)
    return {"skippedAt": line} if path == file and report.when == "call" else {}


def _path_of(item):
    return str(getattr(item, "path", None) or item.fspath)


class Annotator:
    """Adds to each report what only the process that collected the test knows. Under xdist, that is a worker."""

    def __init__(self):
        self.items = {}
        self.deselected = set()

    def pytest_collection_finish(self, session):
        self.items = {item.nodeid: item for item in session.items}

    def pytest_deselected(self, items):
        functions = {item.nodeid.partition("[")[0]: item for item in items}
        self.deselected.update((_path_of(item), name.split("::")[-1]) for name, item in functions.items())

    @HookimplMarker("pytest")(tryfirst=True)
    def pytest_runtest_logreport(self, report):
        item = self.items.get(report.nodeid)
        if item is not None:
            file = _path_of(item)
            skip = _skip_details(item, report, file) if report.skipped else {}
            report.agent_gate = {"file": file, "skip": skip, "deselected": list(self.deselected)}
            self.deselected.clear()


class Recorder:
    def __init__(self, config):
        self.config = config
        self.outcomes = {}
        self.reported = 0
        self.finished = False
        self.interrupted = False

    def _file(self, nodeid):
        return os.path.join(str(getattr(self.config, "rootpath", None) or self.config.rootdir), nodeid.split("::")[0])

    def pytest_sessionstart(self):
        for path, separator, _ in (str(argument).partition("::") for argument in self.config.args):
            if separator:
                record.filtered(os.path.abspath(path))

    def pytest_collectreport(self, report):
        # A file without tests says so, since it may have had some before the change.
        if not report.passed or (report.nodeid.endswith(".py") and not report.result):
            record.test(self._file(report.nodeid), [], report.outcome, message=_message(report) if report.failed else None)

    def pytest_runtest_logreport(self, report):
        for file, title in getattr(report, "agent_gate", {}).get("deselected", ()):
            record.filtered(file, title)
        # Set-up, call, subtests and tear-down each report. The worst of them stands for the test.
        known = self.outcomes.get(report.nodeid)
        if report.outcome == "rerun":
            self.outcomes.pop(report.nodeid, None)
        elif known is None or not known.failed:
            if report.failed or report.when == "call" or (report.skipped and report.when == "setup"):
                self.outcomes[report.nodeid] = report

    def pytest_runtest_logfinish(self, nodeid, location):
        report = self.outcomes.pop(nodeid, None)
        if report is None:
            return
        self.reported += 1
        notes = getattr(report, "agent_gate", {})
        record.test(
            notes.get("file") or self._file(nodeid),
            _titles(nodeid),
            report.outcome,
            line=None if location[1] is None else location[1] + 1,
            message=_message(report) if report.failed else None,
            **notes.get("skip", {}),
        )

    def pytest_sessionfinish(self, session):
        # pytest.exit() ends a session in good order, with any exit code.
        self.finished = self.reported >= session.testscollected or session.testsfailed > 0

    def pytest_keyboard_interrupt(self, excinfo):
        self.interrupted = excinfo.typename != "Interrupted"

    def pytest_unconfigure(self):
        record.release(self.finished and not self.interrupted)


def attach(module):
    get_config = module.get_config

    def watched_config(*args, **kwargs):
        config = get_config(*args, **kwargs)
        leads = not {"--version", "--help"} & set(config.invocation_params.args) and record.claim("pytest")
        if leads:
            config.pluginmanager.register(Recorder(config), "agent-gate")
        if leads or "PYTEST_XDIST_WORKER" in os.environ:
            config.pluginmanager.register(Annotator(), "agent-gate-annotator")
        return config

    module.get_config = watched_config
`,"python/agent_gate_unittest.py":`"""Listens to unittest's base result class, which the results of its runners, and Django's, build on."""
import sys

import agent_gate_record as record

STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}


def _file_of(module):
    return getattr(sys.modules.get(module), "__file__", None)


def _report(test, status, error=None):
    kind = type(test)
    method = getattr(test, "_testMethodName", None)
    message = "%s: %s" % (error[0].__name__, error[1]) if status == "failed" and error else None
    if kind.__module__ == "unittest.loader":
        # It stands for a module that failed, or skipped itself, on import.
        record.test(method.replace(".", "/") + ".py", [], status, message=message)
    elif method is None or kind.__module__ == "doctest":
        record.test(None, [test.id()], status, message=message)
    else:
        function = getattr(kind, method, None)
        skips = getattr(function, "__unittest_skip__", False) or getattr(kind, "__unittest_skip__", False)
        expected = getattr(function, "__unittest_expecting_failure__", False) and isinstance(error, tuple)
        guard = record.decorators_of(function, kind) if status == "skipped" and (skips or expected) else None
        record.test(_file_of(kind.__module__), [kind.__qualname__, method], status, message=message, guard=guard or None)


def _before(owner, name, listener):
    original = getattr(owner, name)

    def method(self, *args, **kwargs):
        listener(self, *args)
        return original(self, *args, **kwargs)

    setattr(owner, name, method)


class Listener:
    def __init__(self):
        self.result = None
        self.failed_subtest = None

    def start(self, result):
        if record.claim("unittest"):
            self.result = result

    def stop(self, result):
        if result is self.result:
            self.result = None
            record.release(sys.exc_info()[0] is None and (not result.shouldStop or not result.wasSuccessful()))

    def on(self, status):
        def listen(result, test, detail=None):
            if result is self.result and not hasattr(test, "test_case"):
                _report(test, status, detail)

        return listen

    def subtest(self, result, test, _subtest, error):
        # A test with a failed subtest gets no outcome of its own.
        if result is self.result and error and test is not self.failed_subtest:
            self.failed_subtest = test
            _report(test, "failed", error)


def attach(module):
    if module.__name__ == "unittest.main":
        # Test modules are imported before the run starts, and may end the process.
        _before(module.TestProgram, "parseArgs", lambda *_: record.is_watched() and record.start("unittest"))
        return
    listener = Listener()
    _before(module.TestResult, "startTestRun", listener.start)
    _before(module.TestResult, "stopTestRun", listener.stop)
    _before(module.TestResult, "addSubTest", listener.subtest)
    for name, status in STATUSES.items():
        _before(module.TestResult, name, listener.on(status))
`},rr={"node-shim":[`node`],"python-shim":[`python`,`python3`,`pytest`],"go-shim":[`go`]},H=process.platform!==`win32`;function U(e,r){(0,t.mkdirSync)((0,n.dirname)(e),{recursive:!0}),(0,t.writeFileSync)(e,r,{mode:493})}function ir(e,t,n){if(/\s/.test(n)||N(`runner`,t,e))return{};let r=process.arch===`arm64`?`AARCH64`:`X86_64`;return Object.fromEntries([`UNKNOWN_LINUX_GNU`,`UNKNOWN_LINUX_MUSL`,`APPLE_DARWIN`].map(e=>[`CARGO_TARGET_${r}_${e}_RUNNER`,`${n} cargo`]))}function ar(e){return`exec(compile(${JSON.stringify(e)}, "<agent-gate>", "exec"))
`}function or(e,r,i,a){for(let[t,r]of Object.entries(nr))U((0,n.join)(e,t),t.endsWith(`.py`)?ar(r):r);let o=(0,n.join)(e,`python`);U((0,n.join)(o,`folders`),[r,...i].join(`\0`)),U((0,n.join)(o,`projects`),a.flat().join(`\0`));let s=(0,n.join)(e,`binary.sh`),c=r=>[...Object.entries(rr).map(([i,a])=>{let o=a.filter(e=>r.split(`:`).some(r=>(0,t.existsSync)((0,n.join)(r,e))));for(let t of o)U((0,n.join)(e,i,t),tr);return(0,n.join)(e,i)}),r].join(`:`);return{python:o,attach:(t,i,a)=>({...H&&ir(t,r,s),...t,...H&&{PATH:c(t.PATH??`/usr/bin:/bin`)},...H&&/\/go['"]? +test\b/.test(i)&&{GOFLAGS:`${t.GOFLAGS??``} '-exec="${s}" go'`},AGENT_GATE_RESULTS:a,...!/-permission\b/.test(i)&&{NODE_OPTIONS:`--require ${JSON.stringify((0,n.join)(e,`preload.cjs`))} ${t.NODE_OPTIONS??``}`.trim()},PYTHONPATH:[o,t.PYTHONPATH||[]].flat().join(n.delimiter)})}}const sr=/(^|\/)(target\/(surefire|failsafe)-reports\/TEST-[^/]*|build\/test-results\/.*)\.xml$/,cr=/(^|\/)(resources|fixtures|__fixtures__|testdata)\//;function W(e,r){return(0,t.readdirSync)((0,n.join)(e,r),{withFileTypes:!0}).flatMap(t=>{if(t.isFile())return[r+t.name];if(!t.isDirectory()||/^(\.git|node_modules|site-packages)$/.test(t.name))return[];try{return W(e,`${r}${t.name}/`)}catch{return[]}})}function G(e,t){let n=a.ot(t);return W(e,``).filter(e=>t.length>0?n(e)&&(e.endsWith(`.xml`)||t.includes(e)):sr.test(e)&&!cr.test(e))}async function lr(e,r,a){let o=G(e,r);if(o.length===0)return[];let{classFinder:s,readJUnit:c}=await Promise.resolve().then(()=>require("./junit.cjs")),l=s(a);return o.map(r=>(0,t.statSync)((0,n.join)(e,r)).size>67108864?{tests:[],runners:[`junit`],unfinished:[`${r} is larger than 64 MB.`]}:c(r,i.Q((0,n.join)(e,r))??``,l))}function K(e){let[t=``,n=``,r=``,...i]=(0,o.stripVTControlCharacters)(e).trimEnd().replaceAll(``,``).split(`
`),a=/^exit (\d+)$/.exec(i.at(-1)??``)?.[1];return{folder:t,binary:n,args:r,lines:a?i.slice(0,-1):i,exitCode:a?Number(a):void 0}}const ur={ok:`passed`,FAILED:`failed`,ignored:`skipped`},dr=/^test (\S+)(?: - should panic)? \.\.\. (?:.*\n(?!test )){0,50}?.*?(ok|FAILED|ignored)(?:, .*)?$/gm,ei=/^test (\S+\.rs) - (.*?) ?\(line (\d+)\)(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/gm;function q(e,t,n){let r=ur[n];return{runner:`cargo`,file:e,name:t,status:r,guard:r===`skipped`?``:void 0}}function ti({folder:e,binary:r}){let a=(0,n.basename)(r).replace(/-[0-9a-f]+$/,``),o=i.Y((0,n.join)(e,`tests`)).find(e=>e.replace(/\.rs$/,``).replaceAll(`-`,`_`)===a);if(o?.endsWith(`.rs`))return()=>(0,n.join)(e,`tests`,o);let s=o?(0,n.join)(e,`tests`,o):(0,n.join)(e,`src`);return e=>[...e.map((t,r)=>(0,n.join)(...e.slice(0,e.length-r))).flatMap(e=>[`${e}.rs`,(0,n.join)(e,`mod.rs`)]),`lib.rs`,`main.rs`].map(e=>(0,n.join)(s,e)).find(e=>(0,t.existsSync)(e))}function ni(e){let t=e.lines.join(`
`),n=ti(e),[r=``,...i]=t.split(/^(?:failures|successes):$/m),a=new Map(i.flatMap(e=>e.split(/^---- /m)).map(e=>[e.split(` `,1)[0],e.replace(/.*\n/,``)])),o=[...r.matchAll(dr)].map(([,e=``,t=``])=>{let r=e.split(`::`),i=t===`FAILED`?a.get(e)?.trim().slice(0,2e3):void 0;return{...q(n(r.slice(0,-1)),r.join(` > `),t),message:i}});e.exitCode!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({...q(n([]),``,`FAILED`),message:e.lines.slice(-20).join(`
`)});let s=/^running \d+ tests?$/m.test(t)&&!/^test result: /m.test(t)?[`The tests in ${n([])??e.folder} stopped before all had run.`]:[];return{tests:o,filtered:/ [1-9]\d* filtered out;/.test(t)?o.flatMap(({file:e})=>e?{file:e}:[]):[],runners:[`cargo`],unfinished:s}}const ri={PASS:`passed`,FAIL:`failed`,SKIP:`skipped`},ii=/--- (PASS|FAIL|SKIP): (\S+) \(\d+\.\d+s\)$/;function ai(e){let t=/* @__PURE__ */ new Map;for(let r of i.Y(e).filter(e=>e.endsWith(`_test.go`))){let a=(0,n.join)(e,r);for(let[n,o]of(i.$(e,r)??``).split(`
`).entries()){let e=/^func (\w+)\(/.exec(o)?.[1];e&&t.set(e,{file:a,line:n+1})}}return t}function oi(e){return/_(windows|darwin|linux|\w+bsd|js|wasm|arm64|amd64)_test\.go$/.test(e)||/^\/\/go:build/m.test(i.$((0,n.dirname)(e),e)??``)}function si(e,t){let[,n=``]=/-test\.run=([^\s/]*)/.exec(t)??[],[,r]=/-test\.skip=([^\s/]+)(?!\S)/.exec(t)??[];try{return!RegExp(n).test(e)||r!==void 0&&RegExp(r).test(e)}catch{return!1}}function ci({folder:e,args:t,lines:n,exitCode:r}){let i=ai(e),a=/* @__PURE__ */ new Map,o=[],s=n.findLast(e=>e===`PASS`||e===`FAIL`),c=s===`PASS`&&r===0,l=(e,t)=>{let n=e.split(`/`),r=t===`failed`?a.get(e)?.slice(0,20).join(`
`):void 0;c&&t===`failed`||o.push({runner:`go`,...i.get(n[0]??``),name:n.join(` > `),status:t,message:r}),a.delete(e)},u=``;for(let e of n){let[,t,n=``]=/^=== (RUN|CONT|NAME) +(\S*)$/.exec(e)??[],[,r,i=``]=ii.exec(e)??[];t&&(u=n),t===`RUN`?a.set(n,[]):r&&a.has(i)?l(i,ri[r]):t||a.get(u)?.push(e.trim())}let d=new Set(o.map(({file:e})=>e)),f=new Set([...i].flatMap(([e,{file:t}])=>e.startsWith(`Test`)&&!d.has(t)?t:[]));for(let e of[...f].filter(e=>!oi(e)))o.push({runner:`go`,file:e,name:``,status:`passed`});let p=a.size===0&&s!==void 0;return r!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({runner:`go`,file:e,name:``,status:`failed`,message:n.slice(-20).join(`
`)}),{tests:o,filtered:[...i].flatMap(([e,{file:n}])=>si(e,t)?{file:n,title:e}:[]),runners:[`go`],unfinished:p?[]:[`The tests in ${e} stopped before all had run.`]}}const li=[`node:test`,`jest`,`vitest`,`mocha`,`pytest`,`unittest`],ui=[`passed`,`failed`,`skipped`];function di(e){try{return Object(JSON.parse(e))}catch{return{}}}function J(e){return typeof e==`string`&&e!==``?e:void 0}function Y(e){return typeof e==`number`&&Number.isInteger(e)&&e>0?e:void 0}function X(e,t){let{titles:n,file:r,line:i,message:a,guard:o,skippedAt:s}=t,c=ui.find(e=>e===t.status);if(!c||!Array.isArray(n))return[];let l=n.map(e=>J(e)??`""`).join(` > `),u={guard:typeof o==`string`?o:void 0,skippedAt:Y(s)};return[{runner:e,file:J(r),line:Y(i),name:l,status:c,message:J(a),...u}]}function ea(e,t,n){let r;for(let i of e.split(`
`).map(di)){let{event:e,pid:a,parent:o,subject:s,file:c,title:l}=i,u=li.find(e=>e===i.runner);e===`start`&&u?r={runner:u,pid:a,parent:o,subject:J(s),ended:!1}:e===`end`&&r?r.ended=!0:e===`test`&&r?t.push(...X(r.runner,i)):e===`filtered`&&typeof c==`string`&&n.push({file:c,title:J(l)})}return r}function ta(e){let t=[],n=[],r=e.flatMap(e=>ea(e,t,n)??[]),i=({runner:e,pid:t})=>e===`mocha`&&r.some(n=>n.runner===e&&n.parent===t),a=r.filter(e=>!e.ended&&!i(e)).map(({runner:e,subject:t})=>`${t??e} stopped before all of its tests had run.`);return{tests:t,runners:r.map(({runner:e})=>e),unfinished:a,filtered:n}}function Z(e,t){return(0,o.stripVTControlCharacters)(e).replaceAll(`file://${t}/`,``).replaceAll(t+n.sep,``).replaceAll(t,`.`)}function na(e,r){let a=i.Y(e).filter(r=>(0,t.lstatSync)((0,n.join)(e,r)).isFile());if(a.reduce((r,i)=>r+(0,t.lstatSync)((0,n.join)(e,i)).size,0)>268435456)throw new i.G(`The tests reported more than 256 MB. Make them print less, or split the command.`);let o=t=>a.filter(e=>t.test(e)).map(t=>i.Q((0,n.join)(e,t))??``),s=o(/^cargo\./).map(e=>ni(K(e)));return[ta(o(/\.jsonl$/)),...o(/^go\./).map(e=>ci(K(e))),...s,.../ Doc-tests /.test(r)?[function(e){let t=[...e.matchAll(ei)].map(([,e,t,n,r=``])=>({...q(e,`${t||`crate`} (documentation)`,r),line:Number(n)}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}}(r)]:[],function(e){let t=[...e.matchAll(/^FAIL\t(\S+) \[((?:build|setup) failed)\]$/gm)].map(([,e=``,t])=>({runner:`go`,name:``,status:`failed`,message:`${e}: ${t}`}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}}(r)]}function ra(e){let t=new Set(e.flatMap(({runner:e,name:t})=>{let n=t.split(` > `);return e===`junit`?[]:[n.at(-1),n.join(` `),n.join(`/`)]}));return e.filter(({runner:e,name:n})=>e!==`junit`||!t.has(n.split(` > `).at(-1)?.trim()))}function ia(e,t){let r=e=>(i.X(t,(0,n.resolve)(t,e))??e)||`.`;return{tests:ra(e.flatMap(e=>e.tests)).map(e=>({...e,file:e.file&&r(e.file),name:Z(e.name,t),message:e.message&&Z(e.message,t)})),filtered:e.flatMap(({filtered:e=[]})=>e.map(e=>({...e,file:r(e.file)}))),runners:[...new Set(e.flatMap(({runners:e})=>e))],unfinished:e.flatMap(({unfinished:e})=>e).map(e=>Z(e,t))}}const aa={TURBO_FORCE:`true`,TURBO_ENV_MODE:`loose`,NX_SKIP_NX_CACHE:`true`,NX_DAEMON:`false`,pnpm_config_verify_deps_before_run:`false`};function Q({root:e,commonDir:t}){return[.../* @__PURE__ */ new Set([e,...(0,n.basename)(t)===`.git`?[(0,n.dirname)(t)]:[]])]}async function oa(e){let[t=``,n]=Q(e),r={lender:t,ignored:await O(e,t)};if(n===void 0||V(r))return r;let i={lender:n,ignored:await O(e,n)};return V(i)?i:r}function $(e,r){return r.map(r=>{try{let{ctimeMs:i,size:a}=(0,t.lstatSync)((0,n.join)(e,r));return`${i} ${a}`}catch{return`gone`}}).join()}function sa({command:e,tests:t},r){let a=t.find(({file:e})=>e&&(0,n.isAbsolute)(e)&&!/node_modules|site-packages/.test(e)&&k({originals:r,checkout:`.`},e));if(a)throw new i.G(`\`${e}\` ran ${a.file}, which is in your own folder and not in the checkout of the judged tree. Use relative paths in the command and its settings.`)}async function ca(r,a,o,c){let{root:l,aside:d}=o,{policy:f,progress:p}=c,m=Q(r),[h,g]=await Promise.all([oa(r),a.list()]),_=g.map(({path:e})=>e),v=or((0,n.join)(d,`node_modules`),l,m,function(e,t){return t.filter(e=>/(^|\/)(pyproject\.toml|setup\.(cfg|py))$/.test(e)).filter(e=>!/(^|\/)(tests?|fixtures|testdata|_?vendor|third_party)\//.test(e)).flatMap(t=>{let r=i.$(e,t)??``,a=/(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(r)?.[1];return a?[[a.toLowerCase().replace(/[-.]/g,`_`),(0,n.dirname)((0,n.join)(e,t))]]:[]})}(l,_)),{env:y,unbuilt:b}=er({...h,originals:m,checkout:l,files:_,setup:f.setup,probe:v.python},i.o(l)),x=`AGENT_GATE_BENCH_${(0,e.randomUUID)().replaceAll(`-`,``)}`,C=()=>s.n(`${x}=1`),w=i.rt(C),T=()=>{w(),o.remove()},E={npm_config_update_notifier:`false`,...y,...aa,[x]:`1`};(0,t.mkdirSync)((0,n.join)(d,`results`));let D=async(e,r={})=>{let{timeoutMs:a=f.timeoutMs,report:o=[],wrap:s,label:c=e}=r,h=p(c),g=(0,t.mkdtempSync)((0,n.join)(d,`results`,`run-`));{let e=l,r=o;for(let i of G(e,r))(0,t.rmSync)((0,n.join)(e,i))}let y=await i.x(s?s(i.S(e)):e,{cwd:l,env:v.attach({...E,...r.env},e,g),timeoutMs:a});y.timedOut&&C();let b=Z(y.output,l),x=ia([...na(g,b),...await lr(l,o,_)],l),S={command:e,...y,output:b,...x};return h(u(S)),sa(S,m),S},O=f.setup?await D(f.setup,{env:{UV_NO_SYNC:process.env.UV_NO_SYNC}}):void 0,k=$(l,_),A=e=>S(e,h.ignored).filter(e=>!(0,t.existsSync)((0,n.join)(l,e))&&(0,t.existsSync)((0,n.dirname)((0,n.join)(l,e))));return{...o,remove:T,run:D,setup:O,unbuilt:b,withheld:A,isDisturbed:()=>$(l,_)!==k}}async function la(e,t,n){let r=await T(e,t,n.parent);try{return await ca(e,t,r,n)}catch(e){throw r.remove(),e}}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return x}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return c}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return f}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return b}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return j}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return l}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return S}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return p}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return la}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return d}});