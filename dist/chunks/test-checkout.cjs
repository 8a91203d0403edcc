"use strict";let e=require("node:crypto"),t=require("node:fs"),n=require("node:path"),r=require("node:os");const i=require("./git.cjs"),a=require("./engine.cjs"),o=require("./dist.cjs"),s=require("./judge.cjs");let c=require("node:util");const l=require("./collections.cjs");function u(e){return[...l.t(e,({runner:e,file:t,line:n,name:r})=>JSON.stringify([e,t,n,r])).values()].flatMap(e=>function(e){let t=e.findIndex(({status:e})=>e!==`failed`),[n]=e;if(!(!n||t<1)&&!e.slice(t).some(({status:e})=>e!==`passed`))return{...n,status:`passed`,retried:!0}}(e)??e)}function d(e,t){let n=t.flatMap(({tests:e})=>e).filter(e=>e.retried);if(n.length===0)return e;let r=new Set(n.map(({name:e})=>e.split(` > `).at(-1))),i=({runner:e,name:t})=>e!==`junit`&&r.has(t.replaceAll(` > `,`/`)),a=e.tests.filter(i),o=[...a.filter(({status:e})=>e===`failed`),...a.filter(({status:e})=>e!==`failed`)];return{...e,tests:[...e.tests.filter(e=>!i(e)),...u(o)]}}const f=/(^|\/)(target\/(surefire|failsafe)-reports\/TEST-[^/]*|build\/test-results\/.*)\.xml$/,p=/(^|\/)(resources|fixtures|__fixtures__|testdata)\//,m=/* @__PURE__ */ new Set([`EACCES`,`EPERM`,`ENAMETOOLONG`,`ENOENT`,`ENOTDIR`]);function h(e,r){return(0,t.readdirSync)((0,n.join)(e,r),{withFileTypes:!0}).flatMap(t=>{if(t.isFile())return[r+t.name];if(!t.isDirectory()||/^(\.git|node_modules|site-packages)$/.test(t.name))return[];try{return h(e,`${r}${t.name}/`)}catch(e){if(m.has(e.code??``))return[];throw e}})}function g(e,t){let n=s.Et(t);return h(e,``).filter(e=>t.length>0?n(e)&&(e.endsWith(`.xml`)||t.includes(e)):f.test(e)&&!p.test(e))}async function ee(e,r,i,a){let o=g(e,r);if(o.length===0)return[];let{classFinder:s,readJUnit:c}=await Promise.resolve().then(()=>require("./junit.cjs")),l={sourceOf:s(i),exitCode:a};return o.map(r=>{let i=(0,n.join)(e,r);return(0,t.statSync)(i).size>67108864?function(e){let t=`${e} is larger than 64 MB, the limit for one JUnit report.`;return{tests:[],runners:[`junit`],unfinished:[t],unreadReports:[{message:t,isTooLarge:!0}]}}(r):c(r,(0,t.readFileSync)(i),l)})}function _({command:e,unreadReports:t=[]}){let n=i.J(t.map(({message:e})=>e),3).replaceAll(`., `,`. `),r=t.some(({isTooLarge:e})=>e)?`Have the runner leave the tests' output out of the report, or write one report for each suite.`:"Have the runner write well-formed XML, or take that file out of `report`.";return new i.Dt(`The results of \`${e}\` are not known. ${n} ${r}`)}function v({tests:e}){return e.filter(({name:e})=>e!==``)}function y({tests:e}){return e.filter(({status:e})=>e===`failed`)}function te(e){return e.exitCode===0&&!e.timedOut&&y(e).length===0}function b(e){let t=v(e);if(t.length===0)return;let n={passed:0,failed:0,skipped:0};for(let{status:e}of t)n[e]++;return n}function ne({name:e,sourceTitle:t}){return t??e.split(` > `).at(-1)??``}const x=[...[`cannot`,`can't`,`could not`,`couldn't`].flatMap(e=>[`${e} find`,`${e} read`,`${e} resolve`]),`not found`,`failed to resolve`,`failed to load`,`no such file`],S=/ (imported )?from ['"/\w].*/,C=/(?<=['"`])[^\s'"`]+(?=['"`])|[\w@.-]*[/.][\w@./-]*\w/g;function w(e){return e.flatMap(e=>e.modules??[])}function T(e,t){let n=[...x,...w(t).flatMap(e=>e.notFoundMessages??[])];return[e.output,...e.tests.map(e=>e.message??``)].flatMap(e=>e.split(`
`)).map(e=>e.slice(0,500)).filter(e=>{let t=e.toLowerCase();return n.some(e=>t.includes(e))})}function E(e,t){for(let{extension:n}of w(t))if(n?.test(e))return e.replace(n,``);return e}function re(e,t){return T(e,t).length>0}function D(e,t){return w(t).some(({importers:t})=>t.test(e))}function O(e,t){let r=n.posix.basename(e);return[r,w(t).some(({folderModules:t})=>t.test(e))?n.posix.basename(n.posix.dirname(e)):E(r,t)]}function ie(e,t,n){let r=w(n).flatMap(({packageFolder:e})=>e??[]),i=T(e,n).flatMap(e=>e.replace(S,``).match(C)??[]),a=/* @__PURE__ */ new Set;for(let e of i){if(r.some(t=>e.includes(t)))continue;let t=e.includes(`/`)?e.split(`/`):[e,...e.split(`.`)];for(let e of t)a.add(e),a.add(E(e,n))}return a.delete(`.`),t.filter(e=>O(e,n).some(e=>a.has(e)))}function ae(e){let r=(0,n.join)(e,`.git`);return(0,t.existsSync)(r)&&/^gitdir: .*\/worktrees\/[^/]+$/.test(i.ct(r)?.trim()??``)}async function oe(e){let[t,n]=await Promise.all([e([`ls-files`,`--stage`,`-z`]),e([`config`,`-z`,`--file`,`.gitmodules`,`--get-regexp`,`^submodule\\..*\\.path$`],{answers:[1,128]})]),r=new Map(i.R(n).map(e=>{let[,t,n]=/^submodule\.(.*)\.path\n(.*)$/s.exec(e)??[];return[n,t]}));return i.R(t).flatMap(e=>{let[,t,n]=/^160000 (\w+) \d\t(.*)$/s.exec(e)??[];return t&&n?[{path:n,commit:t,name:r.get(n)}]:[]})}function se({path:e,name:r},i){let a=i.roots.map(t=>(0,n.join)(t,e)).filter(e=>r||!ae(e)),o=r!==void 0&&!r.split(/[/\\]/).includes(`..`)?i.gitDirs.map(e=>(0,n.join)(e,`modules`,r)):[];return{roots:a,gitDirs:[...a.map(e=>(0,n.join)(e,`.git`)),...o].filter(t.existsSync)}}async function ce(e,{gitDirs:t},n){for(let r of t){let t={env:{GIT_DIR:r,GIT_NO_LAZY_FETCH:`1`},answers:[1,128]};if((await n([`cat-file`,`-e`,`${e}^{tree}`],t)).exitCode===0)return r}}const le=[`core.hooksPath=${r.devNull}`,`core.sparseCheckout=false`,`core.splitIndex=false`,`core.fsmonitor=false`,`submodule.recurse=false`,`index.sparse=false`].flatMap(e=>[`-c`,e]);async function ue(e,r,a,o){let s=i.L(a,{...i.d(a),GIT_DIR:e.gitDir,GIT_WORK_TREE:a,GIT_INDEX_FILE:o,GIT_ALTERNATE_OBJECT_DIRECTORIES:e.objects.map(e=>JSON.stringify(e)).join(n.delimiter),GIT_NO_REPLACE_OBJECTS:`1`});if(await s([...le,`read-tree`,`--reset`,`-u`,r]),!(0,t.existsSync)((0,n.join)(a,`.gitmodules`)))return[];let c=[];for(let[t,r]of(await oe(s)).entries()){let{path:s,commit:l,name:u}=r,d=se(r,e.copies),f=await ce(l,d,i.L(a,i.d(a)));if(f){let e=await ue({gitDir:f,objects:[],copies:d},l,(0,n.join)(a,s),`${o}-${t}`);c.push(...e.map(e=>`${s}/${e}`))}else u&&c.push(s)}return c}function k({root:e,commonDir:t}){return[.../* @__PURE__ */ new Set([e,...(0,n.basename)(t)===`.git`?[(0,n.dirname)(t)]:[]])]}async function de(e,r,a){let o=i.o(),s=(0,n.join)(o.path,`tree`,(0,n.basename)(e.root)||`root`),c=(0,n.join)(o.path,`aside`),l=(0,n.join)(s,`.git`);(0,t.mkdirSync)(s,{recursive:!0}),(0,t.mkdirSync)(c);try{await i.L(s,i.d(s))([`init`,`--quiet`,`--template=`,`--object-format=${e.objectFormat}`],{env:{GIT_DEFAULT_REF_FORMAT:`files`}}),(0,t.writeFileSync)((0,n.join)(l,`objects/info/alternates`),`${e.objectsDir}
${e.scratchObjects}
`);let u=i.ot((0,n.join)(e.commonDir,`shallow`));u&&(0,t.writeFileSync)((0,n.join)(l,`shallow`),u);let d={roots:k(e),gitDirs:[e.gitDir,e.commonDir]},f={gitDir:e.gitDir,objects:[e.scratchObjects],copies:d},[p,m,h,g]=await Promise.all([tt(e,r,a),et(e),e.git([`for-each-ref`,`--format=%(objectname) %(refname)`,`refs/heads`,`refs/remotes`,`refs/tags`]),ue(f,r.id,s,(0,n.join)(l,`index`))]);return(0,t.appendFileSync)((0,n.join)(l,`config`),m),(0,t.writeFileSync)((0,n.join)(l,`packed-refs`),h.stdout),(0,t.writeFileSync)((0,n.join)(l,`HEAD`),`${p}
`),{root:s,scratchFolder:c,emptySubmodules:g,remove:o.remove}}catch(e){throw o.remove(),e}}async function et(e){let t=await e.git([`config`,`-z`,`--get-regexp`,`^remote\\..*\\.url$`],{answers:[1]});return i.R(t).map(e=>{let[,t=``,n=``]=/^remote\.(.*)\.url\n(.*)$/.exec(e)??[],r=n.replace(/^(https?:\/\/)[^/]*@/i,`$1`);return t!==``&&!/\p{Cc}/u.test(t+r)?`[remote ${JSON.stringify(t)}]
	url = ${JSON.stringify(r)}
	pushurl = /dev/null
`:``}).join(``)}async function tt(e,t,n){if(n&&(await e.treeOf(n)).id===t.id)return n;let r=[`-c`,`user.name=agent-gate`,`-c`,`user.email=agent-gate@localhost`,`commit-tree`,`--no-gpg-sign`,`-m`,`The judged tree`,...n?[`-p`,n]:[]];return i.B(await e.git([...r,t.id]))[0]}async function nt(e,t){let r=await e.git([`ls-files`,`-z`,`--others`,`--ignored`,`--exclude-standard`,`--directory`],{cwd:t,env:{GIT_WORK_TREE:t}}),a=/* @__PURE__ */ new Map([[`.`,!1]]),o=e=>{let r=a.get(e)??(o((0,n.dirname)(e))||ae((0,n.join)(t,e)));return a.set(e,r),r};return i.R(r).filter(e=>!o(e.endsWith(`/`)?e.slice(0,-1):(0,n.dirname)(e))).map(e=>e.replace(/\/$/,``))}function A({originals:e,checkout:t},r){let a=e.map(e=>i.at(e,r)).find(e=>e!==void 0);return a===void 0?void 0:(0,n.join)(t,a)}function j(e){return(0,t.statSync)(e,{throwIfNoEntry:!1})?.isDirectory()??!1}function M(e,n){(0,t.statSync)(e,{throwIfNoEntry:!1})?.isFile()&&process.platform===`win32`?(0,t.copyFileSync)(e,n):(0,t.symlinkSync)(e,n,`junction`)}function rt(e,n,{originals:r,checkout:a,relocated:o}){let{size:s,mode:c}=(0,t.statSync)(e),l=s<1048576?i.ot(e):void 0;if(!l||l.includes(0)){(0,t.copyFileSync)(e,n);return}let u=e=>Buffer.from(e).toString(`latin1`),d=[...o?[o]:[],...r.map(e=>({from:e,to:a}))],f=new Map(d.map(e=>[u(e.from),u(e.to)])),p=[...f.keys()].map(e=>e.replace(/[^\w/]/g,`\\$&`)),m=RegExp(`(?:${p.join(`|`)})(?![\\w.-])`,`g`),h=l.toString(`latin1`).replace(m,e=>f.get(e)??e);(0,t.writeFileSync)(n,h,{encoding:`latin1`,mode:c})}function N(e,r,a,o,s=``){let c=(0,t.lstatSync)(r,{throwIfNoEntry:!1});return c&&!c.isDirectory()?[]:((0,t.mkdirSync)(r,{recursive:!0}),(0,t.readdirSync)(e,{withFileTypes:!0}).flatMap(l=>{let[u,d]=[(0,n.join)(e,l.name),(0,n.join)(r,l.name)],f=a(s+l.name);if(f===`skip`)return[];if(l.isDirectory()&&(f===`open`||f===`link-files`||f===`rewrite`))return N(u,d,a,o,`${s}${l.name}/`);if(c&&(0,t.lstatSync)(d,{throwIfNoEntry:!1}))return[];if(typeof f==`object`)return M(f.linkTo,d),[f.linkTo];if(l.isSymbolicLink()){let r=(0,t.readlinkSync)(u),a=(0,n.resolve)((0,n.dirname)(d),r),s=[o.checkout,o.relocated?.to].some(e=>e&&i.at(e,a)!==void 0)?a:A(o,(0,n.resolve)(e,r));return M(s??u,d),s??[]}return f===`link`||f===`link-files`||!l.isFile()?M(u,d):f===`rewrite`?rt(u,d,o):(0,t.copyFileSync)(u,d),[]}))}function P({files:e},...t){return[...new Set(e.filter(e=>t.includes(n.posix.basename(e))).map(n.posix.dirname))]}function F({checkout:e,ignored:t},r){return t.filter(t=>r(t)&&i.rt(e,t)&&j((0,n.dirname)((0,n.join)(e,t))))}const it=/^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/,at=/\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/,ot=/\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/,st=/\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/,ct=/(\.egg-info|\/_version\.py)$/,lt=/\.(cpython-[^/]*|abi3)\.so$|\.pyd$/,ut=[`.venv`,`venv`];function dt(e,t){return r=>{let[a,o]=it.exec(r)??[];if(a&&o){let r=o.endsWith(`.dist-info`)&&i.ct((0,n.join)(e,a,`direct_url.json`));return at.test(o)||/"editable": ?true/.test(r||``)?`rewrite`:t}return/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(r)?`rewrite`:/^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(r)?`open`:t}}function en(e){return[...i.it((0,n.join)(e,`lib`)).map(e=>(0,n.join)(`lib`,e)),`Lib`].map(t=>(0,n.join)(e,t,`site-packages`)).filter(e=>(0,t.existsSync)(e))}function tn(e,r){let a=`import sys; sys.path.append(${JSON.stringify(r)}); import agent_gate_imports
`;for(let r of en(e).filter(t=>i.dt(e,t))){let e=(0,n.join)(r,`zz-agent-gate.pth`);(0,t.rmSync)(e,{force:!0,recursive:!0}),(0,t.writeFileSync)(e,a)}}function I(e){return(0,t.existsSync)((0,n.join)(e,`pyvenv.cfg`))}function L({lender:e,ignored:t}){return[...new Set(t.map(e=>e.replace(/\/pyvenv\.cfg$/,``)))].filter(t=>I((0,n.join)(e,t)))}function R(e,t,n,r=`link-files`){I(t)&&(N(t,n,dt(t,st.test(e.setup??``)?`open`:r),{...e,relocated:{from:t,to:n}}),tn(n,e.probe))}function nn(e,r){let a=e.originals.find(e=>(0,t.existsSync)((0,n.join)(e,r)));if(!a)return;let o=i.it((0,n.join)(a,r)).map(e=>(0,n.join)(r,e));for(let t of o.filter(t=>i.rt(e.checkout,t)))R(e,(0,n.join)(a,t),(0,n.join)(e.checkout,t))}const rn={prepare(e){let{checkout:r,lender:a,ignored:o,setup:s=``}=e,c=ot.test(s)?[]:L(e).filter(e=>i.nt(r,e));for(let t of c)R(e,(0,n.join)(a,t),(0,n.join)(r,t),`link`);for(let i of F(e,e=>ct.test(e)))(0,t.cpSync)((0,n.join)(a,i),(0,n.join)(r,i),{recursive:!0});return{venvs:ut.flatMap(e=>c.filter(t=>n.posix.basename(t)===e)).map(e=>({path:(0,n.join)(r,e),project:n.posix.dirname(e)})),buildOutput:o.filter(e=>lt.test(e))}}};function an({checkout:e,files:t},r){let i=r.find(({path:t})=>(0,n.dirname)(t)===e);if(i)return i.path;let[a,...o]=r;if(!(!a||o.length>0))return P({files:t},`pyproject.toml`,`Pipfile`).every(e=>e===a.project)?a.path:void 0}function on(e,r,a){let o=an(e,r);if(!o||!(/^include-system-site-packages *= *true/m.test(i.lt(o,`pyvenv.cfg`)??``)||en(o).some(e=>(0,t.existsSync)((0,n.join)(e,`pytest`))))||a.VIRTUAL_ENV||(a.CONDA_DEFAULT_ENV??`base`)!==`base`)return{};let s=Object.keys(a).find(e=>e.toUpperCase()===`PATH`)??`PATH`,c=(0,n.join)(o,process.platform===`win32`?`Scripts`:`bin`);return{VIRTUAL_ENV:o,[s]:c+n.delimiter+a[s]}}const sn=/\.(rlib|rmeta|so|dylib)$/,cn={recursive:!0,preserveTimestamps:!0,mode:t.constants.COPYFILE_FICLONE};function ln(e,t,a){let o=a.CARGO_HOME??(0,n.join)((0,r.homedir)(),`.cargo`);return[`config.toml`,`config`].flatMap(e=>[i.lt(t,(0,n.join)(`.cargo`,e)),i.ct((0,n.join)(o,e))]).some((t=``)=>RegExp(`^[^#\\n]*\\b${e}\\s*=`,`m`).test(t))}function un(e){let t=e.split(`[[package]]`).map(e=>({name:/^name = "(.*)"/m.exec(e)?.[1]??``,isOwn:!/^source = /m.test(e)})),n=new Set(t.filter(({isOwn:e})=>e).map(({name:e})=>e));return new Set(t.map(({name:e})=>e).filter(e=>!n.has(e)))}function dn(e){return/-([0-9a-f]{16})(\.|$)/.exec(e)?.[1]}function er(e,r,a){let o=i.it((0,n.join)(e,`.fingerprint`)).filter(e=>a.has(e.replace(/-\w+$/,``))),s=new Set(o.map(dn));for(let a of o.length>0?[`.fingerprint`,`build`,`deps`]:[]){(0,t.mkdirSync)((0,n.join)(r,a),{recursive:!0});for(let o of i.it((0,n.join)(e,a)).filter(e=>s.has(dn(e)))){let[i,s]=[(0,n.join)(e,a,o),(0,n.join)(r,a,o)];sn.test(o)&&process.platform!==`win32`?(0,t.symlinkSync)(i,s):(0,t.cpSync)(i,s,cn)}}}const tr={prepare:function(e,r){let{lender:a,checkout:o,ignored:s}=e;for(let r of F(e,e=>(0,n.basename)(e)===`Cargo.lock`))(0,t.cpSync)((0,n.join)(a,r),(0,n.join)(o,r));let c=new Map(s.filter(e=>(0,n.basename)(e)===`target`).map(e=>[e,e]));r.CARGO_TARGET_DIR&&(0,t.existsSync)((0,n.join)(o,`Cargo.toml`))&&c.set(`target`,r.CARGO_TARGET_DIR);for(let[e,t]of c){if(!i.rt(o,e))continue;let r=un(i.lt(o,(0,n.join)((0,n.dirname)(e),`Cargo.lock`))??``),s=(0,n.resolve)(a,t);for(let t of i.it(s))er((0,n.join)(s,t),(0,n.join)(o,e,t),r)}let l=(0,n.join)(o,`target`);return{env:{CARGO_TARGET_DIR:ln(`target-dir`,o,r)?l:void 0,CARGO_BUILD_TARGET_DIR:void 0,CARGO_BUILD_BUILD_DIR:ln(`build-dir`,o,r)?l:void 0}}}},nr={cache:`.cache`,config:`.config`,data:`.local/share`,state:`.local/state`};function z(e,t){return t[`XDG_${e.toUpperCase()}_HOME`]||(0,n.join)((0,r.homedir)(),nr[e])}function B(e,t){return process.platform===`win32`?t.LOCALAPPDATA??(0,n.join)((0,r.homedir)(),`AppData/Local`):process.platform===`darwin`?(0,n.join)((0,r.homedir)(),`Library`,e===`cache`?`Caches`:`Application Support`):z(e,t)}function V(e){return e.replace(/^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/,()=>(0,r.homedir)())}function H(e){try{return o.r(i.ct(e)??``)}catch(e){if(e instanceof o.i)return{};throw e}}function U(e,t){let n=e[t];return s.Ht(n)?n:{}}function W(e,t){let n=e[t];return typeof n==`string`?n:void 0}function G(e,r,a=[]){(0,t.mkdirSync)(r,{recursive:!0});let o=/* @__PURE__ */ new Set([...i.it(r),...a]);for(let a of i.it(e).filter(e=>!o.has(e)))(0,t.symlinkSync)((0,n.join)(e,a),(0,n.join)(r,a),`junction`)}function K(e,r){let i=(0,n.dirname)(e);if(i!==e)return(0,t.existsSync)((0,n.join)(i,r))?(0,n.join)(i,r):K(i,r)}const rr={localFiles:/^deno\.lock$/,prepare({aside:e},t){let r=t.DENO_DIR||(0,n.join)(B(`cache`,t),`deno`),i=(0,n.dirname)(e).replace(/^(\w):/,`$1`);return{leftovers:[(0,n.join)(r,`gen/file`,i)]}}},ir=[`direnv.toml`,`config.toml`];function q(e,t){let n=e[t];return Array.isArray(n)?n.map(e=>V(String(e))):[]}function ar(r,i,a,o){let s=(i,a)=>{let s=(0,e.createHash)(`sha256`).update(`${r}
`).update(a).digest(`hex`);return(0,t.existsSync)((0,n.join)(z(`data`,o),`direnv`,i,s))};return s(`deny`,``)?!1:q(a,`prefix`).some(e=>r.startsWith(e))||q(a,`exact`).some(e=>e===r||e===(0,n.dirname)(r))||s(`allow`,i)}const or={localFiles:/^\.envrc(\.local)?$/,prepare(e,r){let{checkout:a,current:s}=e,c=P({files:[...e.files,...s.ignored]},`.envrc`);if(c.length===0)return{};for(let t of c)nn(e,(0,n.join)(t,`.direnv`));let l=r.DIRENV_CONFIG||(0,n.join)(z(`config`,r),`direnv`),u=ir.map(e=>(0,n.join)(l,e)).find(t.existsSync),d=u?H(u):{},f=U(d,`whitelist`),p=c.map(e=>(0,n.join)(e,`.envrc`)).filter(e=>{let t=i.dt(a,e)&&i.ot((0,n.join)(a,e));return t&&ar((0,n.join)(s.lender,e),t,f,r)}),m=[...q(f,`exact`),...p.map(e=>(0,n.join)(a,e))],h=(0,n.join)(e.aside,`direnv`);return G(l,h,ir),(0,t.writeFileSync)((0,n.join)(h,`direnv.toml`),o.n({...d,whitelist:{...f,exact:m}})),{env:{DIRENV_CONFIG:h}}}};function sr(t){let n=process.platform===`win32`||process.platform===`darwin`?t.toLowerCase():t;return(0,e.createHash)(`sha256`).update(n).digest(`base64url`).slice(0,8)}function cr(e,r,a,o){let s=sr((0,n.resolve)(e.checkout,r));for(let c of e.originals.map(e=>sr((0,n.resolve)(e,r)))){let r=i.it(a.venvs).filter(e=>(0,t.existsSync)((0,n.join)(a.venvs,e,c)));if(r.length===0)continue;for(let t of r){let[r,l]=[(0,n.join)(a.venvs,t,c),(0,n.join)(o.venvs,t.replace(c,s),s)];for(let t of i.it(r))R(e,(0,n.join)(r,t),(0,n.join)(l,t.replace(c,s)))}let l=(0,n.join)(a.data,`env/.metadata`,c);(0,t.existsSync)(l)&&(0,t.cpSync)(l,(0,n.join)(o.data,`env/.metadata`,s),{recursive:!0});return}}const lr={localFiles:/^hatch\.toml$/,prepare(e,i){let a=P(e,`pyproject.toml`,`hatch.toml`);if(a.length===0)return{};let s=H(i.HATCH_CONFIG||(0,n.join)(B(`config`,i),`hatch/config.toml`)),c=U(s,`dirs`),l=V(i.HATCH_DATA_DIR||W(c,`data`)||(0,n.join)(B(`data`,i),`hatch`)),u=W(U(c,`env`),`virtual`),d={data:l,venvs:u?V(u):(0,n.join)(l,`env/virtual`)},f={data:(0,n.join)(e.aside,`hatch`),venvs:(0,n.join)(e.aside,`hatch/env/virtual`)};G(l,f.data,[`env`]),G((0,n.join)(l,`env`),(0,n.join)(f.data,`env`),[`virtual`,`.metadata`]);let p={HATCH_DATA_DIR:f.data};if(d.venvs===(0,n.join)((0,r.homedir)(),`.virtualenvs`))return{env:p};if(!(0,n.isAbsolute)(d.venvs)){for(let t of a)nn(e,(0,n.join)(t,d.venvs));return{env:p}}for(let t of a)cr(e,t,d,f);return{env:{...p,...u&&{HATCH_CONFIG:function(e,r){let i=U(e,`dirs`),a=(0,n.join)(r.data,`checkout-config.toml`);return(0,t.writeFileSync)(a,o.n({...e,dirs:{...i,env:{...U(i,`env`),virtual:r.venvs}}})),a}(s,f)}}}}},ur=/(^|[/\\])(\.tool-versions|(\.config\/)?(\.?mise(\.[\w-]+)*|\.?mise\/(config(\.[\w-]+)*|conf\.d\/[^/]+))\.toml)$/,dr=[`mise.toml`,`.mise.toml`,`mise.local.toml`,`.mise.local.toml`],ei={trusted:`trusted-configs`,ignored:`ignored-configs`};function ti({checkout:e,current:r,files:a}){let o=[...a,...r.ignored].filter(t=>ur.test(t)&&i.dt(e,t)).map(t=>({copy:(0,n.join)(e,t),original:(0,n.join)(r.lender,t)})),s=[...dr,`.tool-versions`].flatMap(t=>{let i=K(r.lender,t);return i?[{copy:(0,n.join)((0,n.dirname)(e),t),original:i}]:[]});return[...o,...s].filter(({copy:e})=>(0,t.existsSync)(e))}function ni(e){let i=process.platform===`win32`?`mise.exe`:`mise`;return[...(e.PATH??e.Path??``).split(n.delimiter),(0,n.join)((0,r.homedir)(),`.local/bin`)].map(e=>(0,n.join)(e,i)).find(t.existsSync)}async function ri(e,n,r){if(!(0,t.existsSync)(e))return[];let{stdout:a}=await i.V([n,`trust`,`--show`],{cwd:e,env:{...r,PWD:e,NO_COLOR:`1`}});return[...i._t(a).matchAll(/^(.*): trusted\r?$/gm)].map(([,e=``])=>V(e))}function ii({copy:e,original:t}){let n=i.ot(t);return n!==void 0&&i.ot(e)?.equals(n)===!0}const ai={localFiles:/^\.?mise(\.[\w-]+)*\.(toml|lock)$/,inheritedFiles:dr,async prepare(e,r){let a=ti(e),o=a.length>0?ni(r):void 0;if(!o)return{};let s=r.MISE_STATE_DIR||(0,n.join)(z(`state`,r),`mise`),c=(0,n.join)(e.aside,`mise`);(0,t.mkdirSync)(c);for(let e of Object.values(ei))G((0,n.join)(s,e),(0,n.join)(c,e));let l=function(e){return i.it(e).map(t=>(0,n.join)(e,t)).filter(t.existsSync).map(e=>(0,t.realpathSync)(e))}((0,n.join)(s,ei.ignored)),u=(...t)=>i.V([o,`trust`,...t],{cwd:e.aside,env:{...r,MISE_STATE_DIR:c}}),d=/* @__PURE__ */ new Map;for(let e of a){let t=e.original.replace(ur,``),n=d.get(t)??await ri(t,o,r);d.set(t,n);let i=n.includes(t)||n.includes(e.original)&&ii(e);l.includes(t)?await u(`--ignore`,e.copy):i&&await u(e.copy)}return{env:{MISE_STATE_DIR:c}}}},oi=/\b(npm|pnpm|yarn|bun|deno)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m,si=/^\.(cache|vite|vite-temp|vitest|tmp)$/,ci=/^(@[\w.-]{1,100}\/)?\w[\w.-]{0,213}$/,li=/^(\.bin|\.pnpm|(\.pnpm\/node_modules)(\/\.bin)?|(\.pnpm\/node_modules\/)?@[^/]+)$/;function J(e){try{let{dependencies:t,devDependencies:n,peerDependencies:r,optionalDependencies:a,...o}=JSON.parse(i.lt(e,`package.json`)??`{}`),s=!e.includes(`node_modules`)&&n;return{...o,needs:{...r,...a,...s,...t}}}catch{return{needs:{}}}}function ui(e){return i.it(e).flatMap(t=>t.startsWith(`@`)?i.it((0,n.join)(e,t)).map(e=>`${t}/${e}`):t.startsWith(`.`)?[]:[t])}function di(e){let r=ui(e).filter(r=>(0,t.lstatSync)((0,n.join)(e,r)).isDirectory()).map(t=>({path:t,name:t,needs:Object.keys(J((0,n.join)(e,t)).needs)})),a=i.it((0,n.join)(e,`.pnpm`)).map(t=>({path:`.pnpm/${t}`,name:t.replace(/(?<=.)@.*/,``).replace(`+`,`/`),needs:ui((0,n.join)(e,`.pnpm`,t,`node_modules`))}));return[...r,...a]}function ea(e,t){let n=t.length>0?di(e):[],r=new Set(t),i=/* @__PURE__ */ new Set;for(let e of r)for(let{path:t,name:a}of n.filter(({needs:t})=>t.includes(e)))r.add(a),i.add(t);return i}function ta(e,t){let r=t.filter(e=>/(^|\/)package\.json$/.test(e)).map(t=>(0,n.dirname)((0,n.join)(e,t))).sort((e,t)=>t.length-e.length).map(e=>[J(e).name,e]);return new Map(r.filter(e=>typeof e[0]==`string`&&ci.test(e[0])))}function na(e,r,i){let a=r=>(0,t.lstatSync)((0,n.join)(e,r),{throwIfNoEntry:!1})?.isSymbolicLink()??!1,o=ea(e,i.size>1?[...i.keys()]:[...i.keys()].filter(a)),{needs:s}=J(r),c=r=>/^(file|workspace):(?!.*\.(tgz|tar\.gz)$)/.test(`${s[r]}`)&&(0,t.existsSync)((0,n.join)(e,r))&&(0,t.realpathSync)((0,n.join)(e,r)).includes(`node_modules`);return e=>{let t=i.get(e);if(t&&c(e))return{linkTo:t};if(si.test(e))return`skip`;if(/^\.deno(\/|$)/.test(e))return`open`;let n=e.split(`/`,/^(@|\.pnpm\/)/.test(e)?2:1).join(`/`);return li.test(e)||o.has(n)?`open`:/^\.bin\/|^\.[^/]*\.(json|ya?ml)$/.test(e)?`rewrite`:`link`}}function ra({setup:e=``}){return oi.test(e)}function ia(e){let t=(0,n.join)(e,`node_modules`);return j(t)?t:(0,n.dirname)(e)===e?void 0:ia((0,n.dirname)(e))}function aa(e){let{checkout:r,lender:a,ignored:o,files:s}=e;if(ra(e))return[];let c=new Set(o.flatMap(e=>/^(?:.*?\/)?node_modules(?=\/|$)/.exec(e)?.[0]??[])),l=new Map([...c].map(e=>[e,(0,n.join)(a,e)])),u=!(0,t.existsSync)((0,n.join)(a,`node_modules`))&&ia(a);u&&l.set(`node_modules`,u);let d=ta(r,l.size>0?s:[]);return[...l].flatMap(([t,a])=>{let o=(0,n.join)(r,t);return!j(a)||!i.nt(r,t)||!j((0,n.dirname)(o))?[]:N(a,o,na(a,(0,n.dirname)(o),d),e)})}function oa({checkout:e,ignored:t},r){return[...new Set(r.flatMap(t=>i.at(e,t)??[]))].filter(e=>!e.includes(`node_modules`)).flatMap(r=>{let{main:i,exports:a}=J((0,n.join)(e,r)),o=[r,...(JSON.stringify([i,a]).match(/(?<=")[^",:]+(?=")/g)??[]).map(e=>n.posix.join(r,e))];return t.filter(e=>o.some(t=>`${t}/`.startsWith(`${e}/`)))})}const sa={prepare:e=>({buildOutput:oa(e,aa(e))})};function ca(e,r,a){let o=(0,n.join)(r,`.pdm-python`),s=e.originals.map(e=>i.ct((0,n.join)(e,o))?.trim()).find(Boolean);if(!s||!i.rt(e.checkout,o))return[];let c=r=>(0,t.writeFileSync)((0,n.join)(e.checkout,o),r),[l,u]=[A(e,s),(0,n.dirname)((0,n.dirname)(s))];return l&&(0,t.existsSync)(l)?(c(l),[]):I(u)?(R(e,u,a),c((0,n.join)(a,(0,n.relative)(u,s))),[{path:a,project:r}]):(c(s),[])}function la(e,r){let a=(0,n.join)(r,`__pypackages__`),o=e.originals.map(e=>(0,n.join)(e,a)).find(t.existsSync);o&&i.rt(e.checkout,a)&&N(o,(0,n.join)(e.checkout,a),e=>/\.pth$|\/bin\//.test(e)?`rewrite`:`link-files`,e)}const ua={localFiles:/^(\.?pdm\.toml|pdm\.lock)$/,prepare(e){let t=P(e,`pyproject.toml`);if(t.length===0)return{};for(let n of t)la(e,n);return{env:{PDM_VENV_IN_PROJECT:`true`},venvs:t.flatMap((t,r)=>ca(e,t,(0,n.join)(e.aside,`pdm`,`${r}`)))}}},da=/[ &$`!*@"()[\]\\\r\n\t]/g;function eo(t){return(0,e.createHash)(`sha256`).update((0,n.join)(t,`Pipfile`)).digest(`base64url`).slice(0,8)}function to(e){return e.WORKON_HOME?V(e.WORKON_HOME):process.platform===`win32`?(0,n.join)((0,r.homedir)(),`.virtualenvs`):(0,n.join)(z(`data`,e),`virtualenvs`)}function no(e,t,r,a){let o=(0,n.resolve)(e.checkout,t),s=`${(0,n.basename)(o).replace(da,`_`).slice(0,42)}-${eo(o)}`;for(let o of e.originals){let c=`-${eo((0,n.resolve)(o,t))}`,l=i.it(r).filter(e=>e.includes(c));if(l.length!==0)return l.map(i=>{let o=(0,n.join)(a,s+i.slice(i.indexOf(c)+c.length));return R(e,(0,n.join)(r,i),o),{path:o,project:t}})}return[]}const ro={localFiles:/^(Pipfile\.lock|\.venv)$/,prepare(e,t){let r=P(e,`Pipfile`);if(r.length===0)return{};let[i,a]=[(0,n.resolve)(e.lender,to(t)),(0,n.join)(e.aside,`pipenv`)],o=r.flatMap(t=>no(e,t,i,a));return G(i,a),{env:{WORKON_HOME:a},venvs:o}}},io={localFiles:/^pixi\.lock$/,prepare(e){let{checkout:r,current:a}=e,s=P({files:[...e.files,...a.ignored]},`pixi.toml`,`pixi.lock`).map(e=>(0,n.join)(e,`.pixi/config.toml`));for(let e of s.filter(e=>i.rt(r,e))){let i={...H((0,n.join)(a.lender,e)),"detached-environments":!1};(0,t.mkdirSync)((0,n.dirname)((0,n.join)(r,e)),{recursive:!0}),(0,t.writeFileSync)((0,n.join)(r,e),o.n(i))}return s.length>0?{env:{PIXI_PROJECT_MANIFEST:void 0,PIXI_IN_SHELL:void 0}}:{}}},ao=`envs.toml`;function oo(t){let n=process.platform===`win32`?t.toLowerCase():t;return(0,e.createHash)(`sha256`).update(n).digest(`base64url`).slice(0,8)}function so(e,t){let r=process.platform===`win32`,i=r?t.APPDATA??``:B(`config`,t),a=t.POETRY_CONFIG_DIR||(0,n.join)(i,`pypoetry`),[o,s]=[H((0,n.join)(e,`poetry.toml`)),H((0,n.join)(a,`config.toml`))],c=t.POETRY_CACHE_DIR??W(o,`cache-dir`)??W(s,`cache-dir`)??(0,n.join)(B(`cache`,t),`pypoetry`,r?`Cache`:``),l=t.POETRY_VIRTUALENVS_PATH??W(U(o,`virtualenvs`),`path`)??W(U(s,`virtualenvs`),`path`)??`{cache-dir}/virtualenvs`;return(0,n.resolve)(e,V(l.replace(`{cache-dir}`,()=>c)))}function co(e,t,r,a){let o=oo((0,n.resolve)(e.checkout,t));for(let s of e.originals){let c=(0,n.resolve)(s,t),[l,u]=[so(c,a),oo(c)],d=i.it(l).filter(e=>e.includes(`-${u}-py`)).map(i=>{let a=(0,n.join)(r,i.replace(u,o));return R(e,(0,n.join)(l,i),a),{path:a,project:t}});if(d.length!==0)return{venvs:d,choice:(i.ct((0,n.join)(l,ao))??``).split(/^(?=\[)/m).find(e=>e.includes(u))?.replace(u,o)??``}}return{venvs:[],choice:``}}const lo={localFiles:/^poetry\.(toml|lock)$/,prepare(e,r){let i=P(e,`pyproject.toml`);if(i.length===0)return{};let a=(0,n.join)(e.aside,`poetry`);(0,t.mkdirSync)(a);let o=i.map(t=>co(e,t,a,r));return(0,t.writeFileSync)((0,n.join)(a,ao),o.map(({choice:e})=>e).join(`
`)),{env:{POETRY_VIRTUALENVS_PATH:a},venvs:o.flatMap(({venvs:e})=>e)}}},Y={UV_NO_SYNC:`1`};function uo(e,r){let i=A(e,r);if(i&&I(i))return{env:{...Y,UV_PROJECT_ENVIRONMENT:i}};let a=(0,n.join)(e.aside,`uv`);return(0,t.existsSync)(r)?I(r)?(R(e,r,a),{env:{...Y,UV_PROJECT_ENVIRONMENT:a}}):{env:Y}:{env:{UV_PROJECT_ENVIRONMENT:a}}}const es={localFiles:/^uv\.(toml|lock)$/,prepare(e,{UV_PROJECT_ENVIRONMENT:t}){let r=P(e,`pyproject.toml`);if(t&&(0,n.isAbsolute)(t)&&r.length>0)return uo(e,t);let a=(t?r.map(e=>(0,n.join)(e,t)):[]).filter(t=>I((0,n.join)(e.lender,t))&&i.rt(e.checkout,t));for(let t of a)R(e,(0,n.join)(e.lender,t),(0,n.join)(e.checkout,t));return a.length>0||L(e).some(t=>I((0,n.join)(e.checkout,t)))?{env:Y}:{}}},ts=e=>/^(autoload\.php|bin|composer|manifest\.json)(\/|$)/.test(e)?`open`:`link`,ns={prepare(e){for(let t of F(e,e=>(0,n.basename)(e)===`vendor`))j((0,n.join)(e.lender,t))&&N((0,n.join)(e.lender,t),(0,n.join)(e.checkout,t),ts,e);return{}}},rs=[`.tool-versions`,`.nvmrc`,`.sdkmanrc`,...[`bun`,`go`,`java`,`node`,`php`,`python`,`ruby`].map(e=>`.${e}-version`)],is={localFiles:RegExp(`^(${rs.map(e=>`\\${e}`).join(`|`)})$`),inheritedFiles:rs},as=/(\.pnp\.loader\.mjs|\.yarn\/install-state\.gz)$/,os=/(^|\/)\.yarn(\/(cache|unplugged))?$/,ss=/(^|\/)\.pnp\.(cjs|data\.json)$/,cs=/(?<="packageLocation": ")[^"]+?(?=\/?")/g,ls=/^(\.\/\.yarn\/__virtual__\/[^/]+)\/(\d+)\/(.*)$/;function us(e,t,r){return e.replace(cs,e=>{let[,a,o=`0`,s=``]=ls.exec(e)??[],c=a?(0,n.resolve)(t,`.yarn`,`../`.repeat(Number(o)),s):(0,n.resolve)(t,e);if(i.at(t,c)!==void 0)return e;let l=(0,n.relative)(a?(0,n.resolve)(r,`.yarn`):r,c).split(n.sep),u=l.filter(e=>e!==`..`);return(a?[a,l.length-u.length,...u]:l).join(`/`)})}const ds=e=>/^(install-state\.gz|cache|unplugged)$/.test(e)?`open`:`link`,ec=[sa,{prepare(e){for(let r of F(e,e=>[ss,as,os].some(t=>t.test(e)))){let[i,a]=[(0,n.join)(e.lender,r),(0,n.join)(e.checkout,r)];ss.test(r)?(0,t.writeFileSync)(a,us((0,t.readFileSync)(i,`utf8`),(0,n.dirname)(i),(0,n.dirname)(a))):as.test(r)?(0,t.cpSync)(i,a):j(i)&&!ra(e)&&N(i,a,ds,e)}return{}}},rr,ns,tr,rn,lo,ro,lr,ua,es,io,is,or,ai],tc=[`PATH`,`PYTHONPATH`,`NODE_PATH`,`VIRTUAL_ENV`];function nc(e){return e.ignored.some(e=>/(^|\/)(node_modules|vendor)(\/|$)/.test(e))||L(e).length>0}function rc(e,n){e&&(0,t.statSync)(e,{throwIfNoEntry:!1})?.isFile()&&!(0,t.existsSync)(n)&&(0,t.copyFileSync)(e,n)}function ic({checkout:e,current:t}){let r=e=>ec.some(({localFiles:t})=>t?.test((0,n.basename)(e)));for(let i of F({checkout:e,...t},r))rc((0,n.join)(t.lender,i),(0,n.join)(e,i));for(let r of ec.flatMap(({inheritedFiles:e=[]})=>e))rc(K(t.lender,r),(0,n.join)((0,n.dirname)(e),r))}function ac(e,r){let i=r=>{let i=(0,n.isAbsolute)(r)&&(0,t.existsSync)(r)&&A(e,r);return i&&(0,t.existsSync)(i)?i:r},a=Object.keys(r).filter(e=>tc.includes(e.toUpperCase()));return Object.fromEntries(a.map(e=>[e,r[e]?.split(n.delimiter).map(i).join(n.delimiter)]))}async function oc(e,r){ic(e);let i=[];for(let t of ec)i.push(await t.prepare?.(e,r)??{});let a={...r,...ac(e,r)};for(let e of i)Object.assign(a,e.env);let o=i.flatMap(e=>e.venvs??[]),s=i.flatMap(e=>e.buildOutput??[]),c=i.flatMap(e=>e.leftovers??[]);return{env:{...a,...on(e,o,a)},unbuilt:()=>s.filter(r=>!(0,t.existsSync)((0,n.join)(e.checkout,r))),cleanUp(){for(let e of c.filter(t.existsSync))(0,t.rmSync)(e,{recursive:!0,force:!0})}}}const sc=process.arch===`arm64`?`aarch64`:`x86_64`,cc=[`unknown-linux-gnu`,`unknown-linux-musl`,`apple-darwin`].map(e=>`${sc}-${e}`),lc=/^(?!.*\b(not|any)\().*(wasm|target_os\s*=\s*\\?"none)/;function uc(e){let t=``;return e.split(`
`).some(e=>{if(/^\s*\[/.test(e)&&(t=e),!/^[^#]*\brunner\s*=/.test(e))return!1;let n=t+e.slice(0,e.lastIndexOf(`runner`));return n.includes(`cfg(`)?!lc.test(n):cc.some(e=>n.includes(e))})}function dc(e,t,a){let o=e.CARGO_HOME??(0,n.join)((0,r.homedir)(),`.cargo`),s=[`config.toml`,`config`].flatMap(e=>[i.lt(t,(0,n.join)(`.cargo`,e))??``,i.ct((0,n.join)(o,e))??``]);return/\s/.test(a)||s.some(uc)?{}:Object.fromEntries(cc.map(e=>[`CARGO_TARGET_${e.toUpperCase().replaceAll(`-`,`_`)}_RUNNER`,a]))}var el=`#!/bin/sh
# Installed as go-test and cargo-test. Through \`go test -exec\` and cargo's \`runner\` setting, each test binary is started
# by this script, which makes it name its tests and keeps what it prints.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_runner=\${0##*/}
_runner=\${_runner%-test}
_binary=$1
shift

# Both settings apply to \`go run\` and \`cargo run\` too. Cargo puts a hash in the name of a test binary and of no program
# that it runs, wherever it keeps them. rustdoc reports on its own binaries.
is_test() {
  case $_runner/\${_binary##*/} in
    go/*.test) true ;;
    go/* | cargo/rust_out) false ;;
    *) [ -n "$AGENT_GATE_CARGO_TEST" ] || expr "$_binary" : '.*-[0-9a-f]\\{16\\}$' >/dev/null ;;
  esac
}

[ -n "$AGENT_GATE_RESULTS" ] && is_test || exec "$_binary" "$@"
if ! _log=$(mktemp "$AGENT_GATE_RESULTS/$_runner.$AGENT_GATE_CARGO_TEST.XXXXXX" 2>/dev/null); then
  printf '\\nagent-gate: cannot record the results of %s: the folder cannot be written\\n' "$_runner" >&2
  exec "$_binary" "$@"
fi
# The log stays empty, which shows that this script was reached.
case " $* " in *" --list "* | *" -test.list"*) exec "$_binary" "$@" ;; esac

unset AGENT_GATE_RESULTS AGENT_GATE_CARGO_TEST
printf '%s\\n' "$(pwd -P)" "$_binary" "$*" >"$_log"
if [ "$_runner" = go ]; then
  "$_binary" -test.v=true "$@" >>"$_log" 2>&1
else
  for _argument; do
    shift
    case $_argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$_argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$_binary" "$@" >>"$_log"
fi
_code=$?
tail -n +4 "$_log"
printf '\\nexit %s\\n' "$_code" >>"$_log"
exit "$_code"
`,tl=`#!/bin/sh
# Stands first on PATH for node, python, pytest, go and cargo. A script, a Makefile or an .npmrc may have replaced the
# variable that carries the probe, so it is put back at the last moment. It also tells the gate of a runner that
# starts where no probe can follow.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_here=\${0%/*}
_name=\${0##*/}
_probes=\${_here%/*}
# A version manager may look the program up again, and must not find this file.
while case $PATH in *"$_here:"*) true ;; *) false ;; esac; do
  PATH=\${PATH%%"$_here:"*}\${PATH#*"$_here:"}
done

# record RUNNER VERSION EVENT [CAUSE]
record() {
  [ -n "$AGENT_GATE_RESULTS" ] || return 0
  _version=$(printf '%s\\n' "$2" | sed -n '1s/^[^0-9]*\\([0-9][0-9.]*\\).*/\\1/p')
  printf '{"event":"%s","runner":"%s","version":"%s","cause":"%s","pid":%s}\\n' "$3" "$1" "$_version" "$4" $$ \\
    2>/dev/null >>"$AGENT_GATE_RESULTS/$$-shim.jsonl" ||
    printf '\\nagent-gate: cannot record the results of %s: the folder cannot be written\\n' "$1" >&2
}

# has WORDS PATTERN…: whether one of the words matches one of the patterns.
has() {
  _words=" $1 "
  shift
  for _pattern; do
    case $_words in *" "$_pattern" "*) return 0 ;; esac
  done
  return 1
}

prepare_node() {
  _preload="--require \\"$_probes/preload.cjs\\""
  case $NODE_OPTIONS in
    *"$_preload"*) NODE_OPTIONS=\${NODE_OPTIONS%%"$_preload"*}\${NODE_OPTIONS#*"$_preload"} ;;
  esac
  if ! has "$NODE_OPTIONS $*" --permission --experimental-permission; then
    [ -z "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ] || export NODE_OPTIONS="$_preload $NODE_OPTIONS"
  elif has "$*" --test; then
    record node:test "$(node --version)" unwatched "Node's permission model keeps the gate's probe out"
    unset AGENT_GATE_RESULTS
  fi
}

# Under -I, -E or -S, Python does not load sitecustomize from PYTHONPATH.
prepare_python() {
  export PYTHONPATH="$_probes/python\${PYTHONPATH:+:$PYTHONPATH}"
  _isolated= _module= _previous=
  for _argument; do
    case $_previous in
      -W | -X) _previous= && continue ;;
      -*m) _module=$_argument && break ;;
    esac
    case $_argument in
      -m?*) _module=\${_argument#-m} && break ;;
      -W* | -X* | --*) ;;
      -*[IES]*) _isolated=yes ;;
      -*) ;;
      *) break ;;
    esac
    case $_argument in -[WX]?*) _previous= ;; *) _previous=$_argument ;; esac
  done
  [ -n "$_isolated" ] && has "$_module" pytest unittest || return 0
  has "$*" --version -V --help -h --collect-only --co && return 0
  record "$_module" "" unwatched "Python's option -I, -E or -S keeps the gate's probe out"
  unset AGENT_GATE_RESULTS
}

# For this call alone: Makefiles hand $(GOFLAGS) to \`go build\`, which refuses the flag.
prepare_go() {
  has "$*" test || return 0
  _flags=\${GOFLAGS:-$(go env GOFLAGS)}
  case $_flags in *"$_probes/go-test"*) return 0 ;; esac
  if has "$_flags $*" -exec '-exec=*' --exec '--exec=*' "'-exec=*" || [ "$GOARCH" = wasm ]; then
    has "$*" -c -n -list '-list=*' || record go "$(go version)" unwatched "another program starts its test binaries (-exec)"
    unset AGENT_GATE_RESULTS
    return 0
  fi
  record go "$(go version)" launch
  case $_probes in
    *" "*) export GOFLAGS="$_flags '-exec=\\"$_probes/go-test\\"'" ;;
    # Old versions of go know no quotes in GOFLAGS.
    *) export GOFLAGS="$_flags -exec=$_probes/go-test" ;;
  esac
}

prepare_cargo() {
  for _argument; do
    case $_argument in
      test | t) break ;;
      +* | -*) ;;
      *) return 0 ;;
    esac
  done
  has "$_argument" test t || return 0
  has "$*" --no-run --doc --list --help -h && return 0
  case $1 in +*) _toolchain=$1 ;; *) _toolchain= ;; esac
  record cargo "$(cargo $_toolchain --version 2>/dev/null)" launch
  export AGENT_GATE_CARGO_TEST=$$
}

case $_name in
  node) prepare_node "$@" ;;
  go) prepare_go "$@" ;;
  cargo) prepare_cargo "$@" ;;
  *) prepare_python "$@" ;;
esac
exec "$_name" "$@"
`;const nl={"preload.cjs":`// Loaded into every process that heeds NODE_OPTIONS. It tells the gate when a runner starts, and attaches that runner's
// probe. This file and record.cjs must load on any Node, so they keep to old syntax.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 cannot require \`node:fs\`
// biome-ignore-all lint/complexity/useOptionalChain: nor can it parse \`?.\`

const OLDEST_NODE = 16;
const LAUNCHERS = {
  mocha: /^(.*[\\\\/]mocha)[\\\\/](bin[\\\\/]_?mocha(\\.[cm]?js)?|lib[\\\\/]cli[\\\\/]cli\\.[cm]?js)$/,
  jest: /^(.*[\\\\/]jest(?:-cli)?)[\\\\/]bin[\\\\/]jest\\.[cm]?js$/,
  vitest: /^(.*[\\\\/]vitest)[\\\\/](vitest\\.m?js|dist[\\\\/]cli\\.m?js)$/,
};
/** With one of these, a runner prints something and runs no test. */
const INFORMATION_FLAGS = {
  mocha: ['--version', '-V', '--help', '-h', '--list-reporters', '--list-interfaces'],
  jest: ['--version', '-v', '--help', '-h', '--init', '--clearCache', '--showConfig', '--listTests', '--collectTests'],
  vitest: ['--version', '-v', '--help', '-h', '--clearCache', '--listTags'],
};
const TEST_COMMANDS = ['run', 'watch', 'dev', 'related'];
const OTHER_COMMANDS = { mocha: ['init'], jest: [], vitest: ['list', 'bench', 'init', 'doctor', 'complete'] };

/** The runner that this process is, with the folder of its package. */
function launchedRunner() {
  const fs = require('fs');
  const program = fs.existsSync(process.argv[1] || '') ? fs.realpathSync(process.argv[1]) : '';
  const name = Object.keys(LAUNCHERS).find((one) => LAUNCHERS[one].test(program));
  if (!name) return undefined;
  const folder = LAUNCHERS[name].exec(program)[1];
  const manifest = \`\${folder}/package.json\`;
  const version = fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest, 'utf8')).version : undefined;
  return { name, folder, version };
}

function runsNoTests(name) {
  const args = process.argv.slice(2);
  const flags = args
    .filter((arg) => !arg.endsWith('=false'))
    .map((arg) => arg.split('=')[0].replace(/(\\w)-([a-z])/g, (_, last, first) => last + first.toUpperCase()));
  const command = args.find((arg) => TEST_COMMANDS.includes(arg) || OTHER_COMMANDS[name].includes(arg));
  const asks = (flag) => args.includes(flag) || flags.includes(flag);
  return INFORMATION_FLAGS[name].some(asks) || OTHER_COMMANDS[name].includes(command);
}

function watch(record) {
  record.passOn();
  const runner = launchedRunner();
  if (runner && runsNoTests(runner.name)) return;
  // This comes before any probe, so that the gate hears of a runner whose probe fails.
  if (runner) record.start(runner.name, { version: runner.version });
  else if (process.execArgv.includes('--test')) record.start('node:test', { version: process.versions.node });

  if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) require('./attach.cjs')(runner);
  else if (runner) record.fault(\`it runs on Node \${process.versions.node}, and the gate needs \${OLDEST_NODE} or later\`);
}

function main() {
  // Deno and Bun have runners of their own, and Deno fails a program that reads a variable without permission.
  if (process.versions.deno || process.versions.bun) return;
  // Under Node's permission model a probe may neither load nor write. The shim tells the gate.
  if (process.permission || !require('worker_threads').isMainThread) return;
  const record = require('./record.cjs');
  record.contained(() => {
    if (process.env.AGENT_GATE_RESULTS) watch(record);
    else if (process.env.AGENT_GATE_FILES && process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
  })();
}

try {
  main();
} catch (_error) {
  // Only a runtime without Node's own modules gets here. No supported runner runs on one.
}
`,"attach.cjs":`// Attaches the probes to a Node process. Any program may load jest, mocha or node:test as a library, as react-scripts
// and Hardhat do, so those probes wait in every process.
const EventEmitter = require('node:events');
const record = require('./record.cjs');

/** Mocha and node:test have no way to add a reporter from outside, so their event sources are noticed as they are made. */
function watchEmitters() {
  const notice = record.contained((emitter) => {
    const kind = emitter.constructor;
    if (kind?.name === 'TestsStream') require('./node-test.cjs').watchStream(emitter);
    else if (kind?.constants?.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(emitter);
  });
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    notice(this);
  };
}

/** \`runner\` is the one whose command this process is, if any. */
module.exports = (runner) => {
  if (runner?.name === 'vitest') require('./vitest.cjs').watch(runner);
  if (runner?.name === 'mocha') require('./mocha.cjs').watchLoading();
  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
  require('./jest.cjs').watch();
  watchEmitters();
};
`,"record.cjs":`// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { appendFileSync, writeSync } = require('fs');
const { delimiter, join } = require('path');

/** A finding shows less than this of a failure's message. */
const MAX_MESSAGE = 2000;
const SHIMS = join(__dirname, 'node-shim') + delimiter;
const PRELOAD = \`--require \${JSON.stringify(join(__dirname, 'preload.cjs'))}\`;
const { env, pid, ppid } = process;
const folder = env.AGENT_GATE_RESULTS || env.AGENT_GATE_FILES;
const file = folder && join(folder, \`\${pid}-\${process.hrtime().join('')}.jsonl\`);
// Tests replace these.
const { stringify } = JSON;

let currentRunner;
let hasComplained = false;

/** Where the file cannot be written, the gate learns of it from the command's output. */
function complain(error) {
  if (hasComplained || !currentRunner) return;
  hasComplained = true;
  try {
    writeSync(2, \`\\nagent-gate: cannot record the results of \${currentRunner}: \${error.code}\\n\`);
  } catch (_error) {
    // With standard error closed as well, there is nobody left to tell.
  }
}

function write(record) {
  try {
    appendFileSync(file, \`\${stringify(record)}\\n\`);
  } catch (error) {
    complain(error);
  }
}

const messageOf = (error) => String(error.message || error).slice(0, MAX_MESSAGE);

/** The probe cannot do its job. \`cause\` completes the sentence "The gate has no results, because…". */
exports.fault = (cause) => write({ event: 'fault', cause });

/** Every function that a runner calls is wrapped in this, so that an error of ours never reaches the user's process. */
exports.contained = (action) =>
  function (...args) {
    try {
      return action.apply(this, args);
    } catch (error) {
      exports.fault(\`the gate's probe failed with "\${messageOf(error)}"\`);
      return undefined;
    }
  };

/** \`details\` may hold the runner's \`version\`, and as \`subject\` the one test file that this process runs. */
exports.start = (runner, details) => {
  currentRunner = runner;
  write({ event: 'start', runner, pid, parent: ppid, ...details });
};
/** The runner has taken the probe up. */
exports.attached = () => write({ event: 'attached' });
exports.end = () => write({ event: 'end' });
exports.test = ({ error, ...test }) => write({ event: 'test', ...test, message: error && messageOf(error) });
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
  env.NODE_OPTIONS = (env.NODE_OPTIONS || '').replace(PRELOAD, '').trim();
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
  Object.assign(env, { AGENT_GATE_FILES: folder, NODE_OPTIONS: \`\${PRELOAD} \${env.NODE_OPTIONS || ''}\` });
};
`,"node-test.cjs":`// \`--test-reporter\` cannot be added from outside: it would replace Node's default reporter, and Node refuses to start if
// the user names a reporter without a destination beside it. So this probe listens to the documented events of the
// TestsStream that feeds all reporters.
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const record = require('./record.cjs');

/** In the process that leads the run. */
exports.watchStream = (stream) => {
  if (!record.claim('node:test')) return;
  record.attached();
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
  const on = (event, listener) => stream.on(event, record.contained(listener));
  on('test:start', ({ name, nesting }) => titles.splice(nesting, titles.length, name));
  on('test:pass', report('passed'));
  on('test:fail', report('failed'));
  on('test:plan', ({ nesting }) => nesting === 0 && record.end());
};

/** Without isolation the stream is older than the probe, and shows itself only by its first event. */
exports.findStream = () => {
  const { prototype } = require('node:events');
  const { emit } = prototype;
  prototype.emit = function (...args) {
    if (typeof args[0] === 'string' && args[0].startsWith('test:')) {
      prototype.emit = emit;
      record.contained(exports.watchStream)(this);
    }
    return emit.apply(this, args);
  };
};

/** A file whose process exits with 0 passes, however few of its tests have run by then. */
exports.watchFile = () => {
  const file = resolve(process.argv[1] ?? '');
  record.withdraw();
  record.start('node:test', { subject: file });
  let drained = false;
  process.on('beforeExit', () => {
    drained = true;
  });
  const onExit = (code) => {
    const caller = /process\\.exit .*\\n(.*)/.exec(new Error().stack)?.[1] ?? '';
    if (drained || code !== 0 || caller.includes(file) || caller.includes('node:internal/test_runner')) record.end();
  };
  process.on('exit', record.contained(onExit));
};
`,"jest.cjs":`// Adds a reporter to jest. \`--reporters\` would replace those of the user's config, and no flag or variable adds one.
// So it is added to what \`readConfigs\`, the public function of the package jest-config, hands to jest.
const Module = require('node:module');
const { join } = require('node:path');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'jest-reporter.cjs');
const JEST_ITSELF = /[\\\\/](@jest[\\\\/]core|jest-cli)[\\\\/]/;

const withReporter = record.contained((configs, argv) => {
  const { globalConfig } = configs;
  if (globalConfig.listTests || globalConfig.collectTests || argv.showConfig || argv.clearCache) return undefined;
  exports.release = record.claim('jest');
  if (!exports.release) return undefined;
  const reporters = [...(globalConfig.reporters ?? [['default', {}]]), [REPORTER, {}]];
  return { ...configs, globalConfig: Object.freeze({ ...globalConfig, reporters }) };
});

const watchedLibrary = record.contained((library) => {
  if (typeof library.readConfigs !== 'function') return undefined;
  const readConfigs = (argv, ...rest) => {
    const extend = (configs) => withReporter(configs, argv) ?? configs;
    const configs = library.readConfigs(argv, ...rest);
    // Old versions of jest read their settings synchronously.
    return typeof configs?.then === 'function' ? configs.then(extend) : extend(configs);
  };
  return Object.create(library, { readConfigs: { value: readConfigs, enumerable: true } });
});

exports.watch = () => {
  const load = Module._load;
  Module._load = function (request, parent, ...rest) {
    const loaded = load.call(this, request, parent, ...rest);
    const isWanted = request === 'jest-config' && JEST_ITSELF.test(parent?.filename);
    return (isWanted && watchedLibrary(loaded)) || loaded;
  };
};
`,"jest-reporter.cjs":`const jest = require('./jest.cjs');
const record = require('./record.cjs');

const STATUSES = { passed: 'passed', failed: 'failed' };

/** \`pattern\` is the run's filter on names. */
function report({ testFilePath: file, testResults, testExecError, failureMessage }, pattern) {
  if (testExecError) record.test({ file, titles: [], status: 'failed', error: failureMessage ?? testExecError });
  for (const { ancestorTitles, title, fullName, status, failureMessages, location } of testResults) {
    if (status === 'pending' && pattern && !RegExp(pattern, 'i').test(fullName)) record.filtered(file, title);
    record.test({
      file,
      line: location?.line,
      titles: [...ancestorTitles, title],
      status: STATUSES[status] ?? 'skipped',
      error: failureMessages?.[0]?.replace(/\\n\\s+at .*/gs, ''),
    });
  }
}

module.exports = class Reporter {
  constructor(globalConfig) {
    this.globalConfig = globalConfig;
    record.attached();
  }

  onTestResult = record.contained((_test, result) => report(result, this.globalConfig.testNamePattern));

  onRunComplete = record.contained((_contexts, { testResults, numTotalTestSuites }) => {
    if (testResults.length >= numTotalTestSuites) record.end();
    jest.release();
  });
};
`,"mocha.cjs":`// Mocha takes one reporter, and that is the user's. So this probe listens to the Runner's documented events, as a
// reporter does, and uses only its public methods.
const { prototype } = require('node:events');
const record = require('./record.cjs');

/** The files that have been loaded, and have not yet been seen to hold a test. */
const silent = new Set();

/** Notes where \`this.skip()\` is called: for a test, or from a hook for its whole suite. */
function watchSkips(context, calls) {
  const { skip } = context;
  const note = record.contained((current, error) => {
    const runnable = current.runnable();
    const [, , caller = ''] = String(error.stack).split('\\n');
    const line = caller.includes(\`\${runnable.file}:\`) && Number(/:(\\d+):\\d+\\)?$/.exec(caller)?.[1]);
    calls.set(runnable.type === 'hook' ? runnable.parent : runnable, line || 0);
  });
  const watched = function () {
    note(this, new Error());
    return skip.call(this);
  };
  Object.defineProperty(context, 'skip', { value: watched, configurable: true, writable: true });
}

function survey(runner) {
  runner.suite.eachTest((test) => {
    silent.delete(test.file);
    const matchesGrep = runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0;
    if (!matchesGrep) record.filtered(test.file, test.title);
  });
  for (const file of silent) record.empty(file);
  silent.clear();
}

exports.watchRunner = (runner) => {
  const release = record.claim('mocha');
  if (!release) return;
  record.attached();
  const calls = new WeakMap();
  const skippedAt = (item) => item && (calls.get(item) ?? skippedAt(item.parent));
  let reported = 0;
  const report = (status) => (test, error) => {
    if (test.type !== 'hook') reported++;
    const file = test.file ?? test.parent?.file;
    record.test({ file, titles: test.titlePath(), status, error, skippedAt: skippedAt(test) });
  };
  const on = (event, listener) => runner.on(event, record.contained(listener));
  const once = (event, listener) => runner.once(event, record.contained(listener));
  once('start', () => {
    survey(runner);
    watchSkips(runner.suite.ctx, calls);
  });
  on('pass', report('passed'));
  on('pending', report('skipped'));
  on('fail', report('failed'));
  once('end', () => {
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
      record.contained(exports.watchRunner)(this);
    }
    return emit.apply(this, args);
  };
};
`,"vitest.cjs":`// Adds a reporter to Vitest. \`--reporter\` replaces the reporters of the config, so it is used only beside one of the
// user's. Otherwise a Vite plugin adds it to the config. No flag or variable adds a plugin, so a module hook of Node's
// hands it to Vite's public functions.
const Module = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'vitest-reporter.mjs');

const plugin = {
  name: 'agent-gate',
  config: {
    order: 'post',
    handler: record.contained((config) => {
      const configured = [config.test?.reporters ?? []].flat();
      config.test ??= {};
      config.test.reporters = [...(configured.length > 0 ? configured : ['default']), REPORTER];
    }),
  },
};

let hasPlugin = false;

/** The first config that Vitest hands to Vite is the root's, and only that one has reporters. */
exports.withPlugin = record.contained((config) => {
  if (hasPlugin) return config;
  hasPlugin = true;
  return { ...config, plugins: [...(config.plugins ?? []), plugin] };
});

function hookVite(folder) {
  const hooks = join(__dirname, 'vite-hooks.cjs');
  const data = { vitest: \`\${pathToFileURL(folder)}/\`, probe: pathToFileURL(__filename).href };
  if (Module.registerHooks) {
    const { initialize, resolve } = require(hooks);
    initialize(data);
    Module.registerHooks({ resolve });
  } else if (Module.register) Module.register(pathToFileURL(hooks), { data });
  else record.fault(\`Node \${process.versions.node} has no module hooks, which the gate needs to add its reporter\`);
}

/** \`folder\` is that of the package vitest. */
exports.watch = ({ folder, version }) => {
  exports.version = version;
  record.claim('vitest');
  /** The user's folder, to which the checkout's packages are linked. */
  [exports.lender] = folder.replaceAll('\\\\', '/').split('/node_modules/');
  const given = process.argv.findIndex((arg) => /^--reporters?(=|$)/.test(arg));
  if (given < 0) hookVite(folder);
  else process.argv.splice(given, 0, \`--reporter=\${REPORTER}\`);
};
`,"vitest-reporter.mjs":`import { createRequire } from 'node:module';

// Vite may load this file by its own means. The probe's state is in the modules that Node has loaded.
const require = createRequire(import.meta.url);
const record = require('./record.cjs');
const probe = require('./vitest.cjs');

const STATUSES = { passed: 'passed', failed: 'failed', pass: 'passed', fail: 'failed' };

/** A file, suite or test as \`onTestRunEnd\` gets it, from Vitest 3 on. */
function fromEntity(entity) {
  const { name, location } = entity;
  if (entity.type === 'test') return { name, location, ...entity.result() };
  return { name, location, errors: entity.errors(), children: [...entity.children].map(fromEntity) };
}

/** The same as \`onFinished\` gets it, before Vitest 3. */
function fromTask({ name, location, result, tasks }) {
  return { name, location, state: result?.state, errors: result?.errors, children: tasks?.map(fromTask) };
}

/** \`pattern\` is the run's filter on names. Versions differ in how they join the titles for it. */
function report({ name, location, state, errors, children }, file, titles, pattern) {
  const place = { file, line: location?.line, titles };
  const error = errors?.[0];
  if (!children) {
    const status = STATUSES[state] ?? 'skipped';
    record.test({ ...place, status, error: status === 'failed' ? error : undefined });
    const isFilteredOut = pattern && !titles.join(' ').match(pattern) && !titles.join(' > ').match(pattern);
    if (status === 'skipped' && isFilteredOut) record.filtered(file, name);
    return;
  }
  // A suite's own errors come from loading it, or from its hooks.
  if (error) record.test({ ...place, status: 'failed', error });
  else if (titles.length + children.length === 0) record.empty(file);
  for (const child of children) report(child, file, [...titles, child.name], pattern);
}

export default class Reporter {
  #pattern;
  #hasFiles = false;
  #hasEnded = false;

  onInit = record.contained((vitest) => {
    record.attached();
    this.#pattern = vitest.config.testNamePattern;
    // Vitest before 3 exits without another word when it finds no test file.
    if (Number.parseInt(probe.version, 10) < 3) process.once('exit', () => this.#hasFiles || this.#end([]));
    // For a DOM environment, Vite refuses set-up files that lie outside the project.
    for (const project of vitest.projects ?? []) {
      (project.vite ?? project.server)?.config.server.fs.allow.push(probe.lender);
    }
  });

  onTestRunEnd = record.contained((modules) => this.#end(modules.map((one) => [one.moduleId, fromEntity(one)])));

  onPathsCollected = () => {
    this.#hasFiles = true;
  };

  onFinished = record.contained((files = []) => this.#end(files.map((one) => [one.filepath, fromTask(one)])));

  /** Vitest 3 sends both events. */
  #end(files) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    for (const [file, tree] of files) report(tree, file, [], this.#pattern);
    record.end();
  }
}
`,"vite-hooks.cjs":`// A module hook. When Vitest imports Vite, it gets all of Vite, with our plugin added to the config that it passes.
let urls;

exports.initialize = (data) => {
  urls = data;
};

function withPlugin({ url }) {
  const source = \`
    import * as vite from \${JSON.stringify(url)};
    import probe from \${JSON.stringify(urls.probe)};
    export * from \${JSON.stringify(url)};
    export const createServer = (config, ...rest) => vite.createServer(probe.withPlugin(config) ?? config, ...rest);
    export const resolveConfig = (config, ...rest) => vite.resolveConfig(probe.withPlugin(config) ?? config, ...rest);\`;
  return { url: \`data:text/javascript,\${encodeURIComponent(source)}\`, format: 'module', shortCircuit: true };
}

/** Node calls this synchronously under \`registerHooks\`, and with promises under \`register\`. */
exports.resolve = (specifier, context, nextResolve) => {
  const resolved = nextResolve(specifier, context);
  const isFromVitest = specifier === 'vite' && context.parentURL?.startsWith(urls.vitest);
  if (!isFromVitest || ![...context.conditions].includes('import')) return resolved;
  return resolved.then ? resolved.then(withPlugin) : withPlugin(resolved);
};
`,"go-test":el,"cargo-test":el,"python/sitecustomize.py":`"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides.

Every Python must be able to run this file, Python 2 included.
"""
import os
import sys

OLDEST_PYTHON = (3, 6)


def _load_hidden():
    here = os.path.dirname(__file__)
    # A gate that runs inside another's command has the outer probe on its path too.
    rest = [path for path in sys.path if path != here and not os.path.exists(os.path.join(path, "agent_gate_imports.py"))]
    if sys.version_info < (3, 5):
        return _load_with_imp(rest)
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    spec = PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


def _load_with_imp(paths):
    import imp

    try:
        found = imp.find_module("sitecustomize", paths)
    except ImportError:
        # There is none to load.
        return
    imp.load_module("sitecustomize", *found)


try:
    if sys.version_info >= OLDEST_PYTHON:
        import agent_gate_imports  # noqa: F401
except Exception as error:
    import agent_gate_record

    agent_gate_record.failed(error)
_load_hidden()
`,"python/agent_gate_imports.py":`"""Leads imports of the user's project to the checkout, and attaches the probes when a runner is imported."""
import os
import sys

# Everything that the finder needs is imported before it is installed. An import from within it would call it again.
from importlib.machinery import PathFinder
from importlib.util import spec_from_file_location

HERE = os.path.dirname(__file__)


def _fields(name):
    with open(os.path.join(HERE, name), encoding="utf-8") as file:
        return file.read().split("\\0")


CHECKOUT, *ORIGINALS = _fields("folders")
_projects = _fields("projects")
PROJECTS = dict(zip(_projects[::2], _projects[1::2]))
_copies = {}
PROBES = {"pytest": "agent_gate_pytest_start", "unittest": "agent_gate_unittest"}
PYTEST_PROGRAMS = ("pytest", "py.test", "pytest-3", "py.test-3", "pytest.exe", "py.test.exe")
_has_failed = False


class NotInJudgedTree(ModuleNotFoundError):
    """The user's folder has the module, and the checkout does not."""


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
        # Only what was installed from a folder or an address has this file.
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
        raise NotInJudgedTree("No module named %r in the judged tree" % name, name=name)
    return spec_from_file_location(name, origin)


def _report(error):
    """Once is enough, and the import below may meet the same error."""
    global _has_failed
    if not _has_failed:
        _has_failed = True
        __import__("agent_gate_record").failed(error)


def _attach(spec, probe):
    execute = spec.loader.exec_module

    def exec_module(module):
        execute(module)
        try:
            if module.__name__ == spec.name:
                __import__(probe).attach(module)
        except Exception as error:
            _report(error)

    spec.loader.exec_module = exec_module


def _starts_pytest(name):
    """\`python -m pytest\` looks this module up. The \`pytest\` program imports one of pytest's two packages."""
    if name == "pytest.__main__":
        return True
    return name in ("pytest", "_pytest") and os.path.basename(getattr(sys, "argv", [""])[0]) in PYTEST_PROGRAMS


def _watched(name, spec):
    if _starts_pytest(name):
        __import__("agent_gate_pytest_start").launch()
    found = spec if name.startswith("importlib") else _redirected(name, spec)
    if name in PROBES and found.has_location:
        _attach(found, PROBES[name])
    return found


class Finder:
    """Editable installs reach the original folder through finders of their own, so every answer is looked over."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        # A program may have taken this folder off sys.path.
        if name.startswith("agent_gate_"):
            return PathFinder.find_spec(name, [HERE])
        later = sys.meta_path[sys.meta_path.index(cls) + 1 :] if cls in sys.meta_path else ()
        for finder in later:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            try:
                return _watched(name, spec)
            except NotInJudgedTree as error:
                raise ModuleNotFoundError(str(error), name=name) from None
            except Exception as error:
                _report(error)
                return spec
        return None


sys.path[:] = [_moved(entry) for entry in sys.path]
sys.meta_path.insert(0, Finder)
`,"python/agent_gate_record.py":`"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
import functools
import os
from json import dumps

FOLDER = os.environ.get("AGENT_GATE_RESULTS", "")
# Tests replace \`open\` and whole file systems, so the file is opened once and written at the lowest level.
_write = os.write
_descriptor = None
_runner = None
_has_complained = False
# A finding shows less than this of a failure's message.
MAX_MESSAGE = 2000


def _complain(error):
    """Where the file cannot be written, the gate learns of it from the command's output."""
    global _has_complained
    if _has_complained or not _runner:
        return
    _has_complained = True
    try:
        _write(2, ("\\nagent-gate: cannot record the results of %s: %s\\n" % (_runner, error.strerror)).encode())
    except OSError:
        # With standard error closed as well, there is nobody left to tell.
        pass


def _record(**fields):
    global _descriptor
    try:
        if _descriptor is None:
            name = "%d-%s.jsonl" % (os.getpid(), os.urandom(4).hex())
            _descriptor = os.open(os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        _write(_descriptor, (dumps(fields) + "\\n").encode())
    except OSError as error:
        _complain(error)


def failed(error):
    # A process that a test has started has no folder, and is not watched.
    if FOLDER:
        _record(event="fault", cause='the gate\\'s probe failed with "%s"' % repr(error)[:MAX_MESSAGE])


def contained(function):
    """For every function that a runner calls, so that an error of ours never reaches the user's process."""

    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        try:
            return function(*args, **kwargs)
        except Exception as error:
            failed(error)
            return None

    return wrapper


def is_watched():
    return "AGENT_GATE_RESULTS" in os.environ


def start(runner, version=None):
    global _runner
    _runner = runner
    _record(event="start", runner=runner, version=version, pid=os.getpid())


def claim(runner, version):
    """Whatever this process starts from now on is the business of its tests, and is not watched."""
    if not os.environ.pop("AGENT_GATE_RESULTS", None):
        return False
    start(runner, version)
    _record(event="attached")
    return True


def release(finished):
    if finished:
        _record(event="end")
    os.environ["AGENT_GATE_RESULTS"] = FOLDER


def test(file, titles, status, message=None, **details):
    _record(event="test", file=file, titles=titles, status=status, message=message and message[:MAX_MESSAGE], **details)


def filtered(file, title=None):
    _record(event="filtered", file=file, title=title)


def _code_of(node, source):
    import ast

    return ast.unparse(node) if hasattr(ast, "unparse") else ast.get_source_segment(source, node)


def decorators_of(*definitions):
    """The code of the decorators that could skip these, or None if it cannot be read."""
    import ast
    import inspect
    import textwrap

    try:
        sources = [textwrap.dedent(inspect.getsource(one)) for one in definitions if one]
        codes = [_code_of(one, source) for source in sources for one in ast.parse(source).body[0].decorator_list]
    except (OSError, TypeError, SyntaxError, AttributeError):
        # The gate then runs the base to see whether that skips the test too.
        return None
    return "\\n".join(code for code in codes if "parametrize(" not in code or "skip" in code or "xfail" in code)
`,"python/agent_gate_pytest.py":`"""A pytest plugin, loaded through PYTEST_PLUGINS, so the user's own options and reporters stay as they are.

PYTEST_DONT_REWRITE
"""
import os

import agent_gate_pytest_start as start
import agent_gate_record as record
import pytest

# With one of these options, pytest prints something and runs no test.
INFORMATION_OPTIONS = (
    "help",
    "version",
    "collectonly",
    "markers",
    "showfixtures",
    "show_fixtures_per_test",
    "setuponly",
    "setupplan",
    "cacheshow",
)


def _titles(nodeid):
    path, bracket, row = nodeid.partition("[")
    titles = path.split("::")[1:]
    return titles[:-1] + [titles[-1] + bracket + row] if titles else []


def _message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message if crash else report.longreprtext[-record.MAX_MESSAGE :]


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
    # unittest has no public way to ask whether a decorator skips a test.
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

    @record.contained
    def pytest_collection_finish(self, session):
        self.items = {item.nodeid: item for item in session.items}

    @record.contained
    def pytest_deselected(self, items):
        functions = {item.nodeid.partition("[")[0]: item for item in items}
        self.deselected.update((_path_of(item), name.split("::")[-1]) for name, item in functions.items())

    @pytest.hookimpl(tryfirst=True)
    @record.contained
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

    @record.contained
    def pytest_sessionstart(self):
        for path, separator, _ in (str(argument).partition("::") for argument in self.config.args):
            if separator:
                record.filtered(os.path.abspath(path))

    @record.contained
    def pytest_collectreport(self, report):
        # A file without tests says so, since it may have had some before the change.
        if not report.passed or (report.nodeid.endswith(".py") and not report.result):
            record.test(self._file(report.nodeid), [], report.outcome, message=_message(report) if report.failed else None)

    @record.contained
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

    @record.contained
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

    @record.contained
    def pytest_sessionfinish(self, session):
        # pytest.exit() ends a session in good order, with any exit code.
        self.finished = self.reported >= session.testscollected or session.testsfailed > 0

    @record.contained
    def pytest_keyboard_interrupt(self, excinfo):
        self.interrupted = excinfo.typename != "Interrupted"

    @pytest.hookimpl(optionalhook=True)
    @record.contained
    def pytest_xdist_setupnodes(self):
        start.add_plugin()

    @record.contained
    def close(self):
        start.remove_plugin()
        only_informs = any(getattr(self.config.option, name, None) for name in INFORMATION_OPTIONS)
        record.release(only_informs or (self.finished and not self.interrupted))


@pytest.hookimpl(tryfirst=True)
@record.contained
def pytest_load_initial_conftests(early_config):
    """The first hook that gets the config. No conftest.py has been loaded yet."""
    start.remove_plugin()
    leads = record.claim("pytest", pytest.__version__)
    if leads:
        recorder = Recorder(early_config)
        early_config.pluginmanager.register(recorder, "agent-gate")
        early_config.add_cleanup(recorder.close)
    if leads or "PYTEST_XDIST_WORKER" in os.environ:
        early_config.pluginmanager.register(Annotator(), "agent-gate-annotator")
`,"python/agent_gate_pytest_start.py":`"""Names the plugin in PYTEST_PLUGINS, from the moment pytest is started until it has read the variable.

Left in the environment, it would stop any pytest that cannot import the plugin, such as one with another PYTHONPATH.
"""
import functools
import os
import sys

import agent_gate_record as record

PLUGIN = "agent_gate_pytest"


def _other_plugins():
    return [name for name in os.environ.get("PYTEST_PLUGINS", "").split(",") if name and name != PLUGIN]


def add_plugin():
    os.environ["PYTEST_PLUGINS"] = ",".join([PLUGIN] + _other_plugins())


def remove_plugin():
    others = _other_plugins()
    if others:
        os.environ["PYTEST_PLUGINS"] = ",".join(others)
    else:
        os.environ.pop("PYTEST_PLUGINS", None)


@record.contained
def launch(args=None):
    """The start is recorded here, so that the gate hears of a pytest that never loads the plugin."""
    args = sys.argv[1:] if args is None else args
    asks_version = isinstance(args, (list, tuple)) and any(arg in ("--version", "-V", "-VV") for arg in args)
    if record.is_watched() and not asks_version:
        record.start("pytest", getattr(sys.modules.get("pytest"), "__version__", None))
        add_plugin()


def _launching(main):
    @functools.wraps(main)
    def wrapper(*args, **kwargs):
        launch(args[0] if args else kwargs.get("args"))
        return main(*args, **kwargs)

    return wrapper


def attach(module):
    """A script may start pytest through its public functions."""
    for name in ("main", "console_main"):
        if name in vars(module):
            setattr(module, name, _launching(getattr(module, name)))
    if hasattr(module, "cmdline"):
        module.cmdline.main = staticmethod(module.main)
`,"python/agent_gate_unittest.py":`"""Listens to the public methods of unittest.TestResult, which the results of its runners, and Django's, build on.

unittest has no plugins, and no way to add a result class from outside.
"""
import sys

import agent_gate_record as record

VERSION = "%d.%d.%d" % sys.version_info[:3]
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
    # What stands for a failed setUpClass, and a doctest, have ids of another form.
    before, prefix, method = test.id().partition("%s.%s." % (kind.__module__, kind.__qualname__))
    message = "%s: %s" % (error[0].__name__, error[1]) if status == "failed" and error else None
    if before or not prefix:
        is_own = kind.__module__.partition(".")[0] not in ("unittest", "doctest")
        record.test(_file_of(kind.__module__) if is_own else None, [test.id()], status, message=message)
    elif kind.__module__ == "unittest.loader":
        # It stands for a module that failed, or skipped itself, on import.
        record.test(method.replace(".", "/") + ".py", [], status, message=message)
    else:
        function = getattr(kind, method, None)
        # There is no public way to ask whether a decorator decided. Without these marks, the gate runs the base.
        skips = getattr(function, "__unittest_skip__", False) or getattr(kind, "__unittest_skip__", False)
        expected = getattr(function, "__unittest_expecting_failure__", False) and isinstance(error, tuple)
        guard = record.decorators_of(function, kind) if status == "skipped" and (skips or expected) else None
        record.test(_file_of(kind.__module__), [kind.__qualname__, method], status, message=message, guard=guard or None)


def _before(owner, name, listener):
    original = getattr(owner, name)
    listener = record.contained(listener)

    def method(self, *args, **kwargs):
        listener(self, *args)
        return original(self, *args, **kwargs)

    setattr(owner, name, method)


class Listener:
    def __init__(self):
        self.result = None
        self.failed_subtest = None

    def start(self, result):
        if record.claim("unittest", VERSION):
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


def _announce(_program, argv=()):
    if record.is_watched() and not {"-h", "--help"} & set(argv):
        record.start("unittest", VERSION)


def attach(module):
    # Test modules are imported before the run starts, and may end the process.
    _before(module.TestProgram, "parseArgs", _announce)
    listener = Listener()
    _before(module.TestResult, "startTestRun", listener.start)
    _before(module.TestResult, "stopTestRun", listener.stop)
    _before(module.TestResult, "addSubTest", listener.subtest)
    for name, status in STATUSES.items():
        _before(module.TestResult, name, listener.on(status))
`},rl={"node-shim":[`node`],"python-shim":[`python`,`python3`,`pytest`],"go-shim":[`go`],"cargo-shim":[`cargo`]},il=/--(experimental-)?permission(?![\w-])/,X=process.platform!==`win32`;function Z(e,r){(0,t.mkdirSync)((0,n.dirname)(e),{recursive:!0}),(0,t.writeFileSync)(e,r,{mode:493})}function al({GOFLAGS:e=``},t,n){return!/\/go['"]? +test\b/.test(t)||e.includes(`-exec=`)?{}:{GOFLAGS:`${e} ${/\s/.test(n)?`'-exec="${n}"'`:`-exec=${n}`}`}}function ol(e){return`exec(compile(${JSON.stringify(e)}, "<agent-gate>", "exec"))
`}function sl(e,r,i,a){for(let[t,r]of Object.entries(nl))Z((0,n.join)(e,t),t.endsWith(`.py`)?ol(r):r);let o=(0,n.join)(e,`python`);Z((0,n.join)(o,`folders`),[r,...i].join(`\0`)),Z((0,n.join)(o,`projects`),a.flat().join(`\0`));let s=r=>[...Object.entries(rl).map(([i,a])=>{let o=a.filter(e=>r.split(`:`).some(r=>(0,t.existsSync)((0,n.join)(r,e))));for(let t of o)Z((0,n.join)(e,i,t),tl);return(0,n.join)(e,i)}),r].join(`:`);return{python:o,attach:(t,i,a)=>({...X&&dc(t,r,(0,n.join)(e,`cargo-test`)),...t,...X&&{PATH:s(t.PATH??`/usr/bin:/bin`)},...X&&al(t,i,(0,n.join)(e,`go-test`)),AGENT_GATE_RESULTS:a,...!il.test(`${i} ${t.NODE_OPTIONS}`)&&{NODE_OPTIONS:`--require ${JSON.stringify((0,n.join)(e,`preload.cjs`))} ${t.NODE_OPTIONS??``}`.trim()},PYTHONPATH:[o,t.PYTHONPATH||[]].flat().join(n.delimiter)})}}function cl(e){let[t=``,n=``,r=``,...i]=(0,c.stripVTControlCharacters)(e).trimEnd().replaceAll(``,``).split(`
`),a=/^exit (\d+)$/.exec(i.at(-1)??``)?.[1];return{folder:t,binary:n,args:r,lines:a?i.slice(0,-1):i,exitCode:a?Number(a):void 0}}const ll={ok:`passed`,FAILED:`failed`,ignored:`skipped`},ul=/^test (\S+)(?: - should panic)? \.\.\. /,dl=/(ok|FAILED|ignored)(?:, .*)?$/,eu=/^test (\S+\.rs) - (.*?) ?\(line (\d+)\)(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/gm;function tu(e,t,n){let r=ll[n];return{runner:`cargo`,file:e,name:t,status:r,guard:r===`skipped`?``:void 0}}function nu({folder:e,binary:r}){let a=(0,n.basename)(r).replace(/-[0-9a-f]+$/,``),o=i.it((0,n.join)(e,`tests`)).find(e=>e.replace(/\.rs$/,``).replaceAll(`-`,`_`)===a);if(o?.endsWith(`.rs`))return()=>(0,n.join)(e,`tests`,o);let s=o?(0,n.join)(e,`tests`,o):(0,n.join)(e,`src`);return e=>[...e.map((t,r)=>(0,n.join)(...e.slice(0,e.length-r))).flatMap(e=>[`${e}.rs`,(0,n.join)(e,`mod.rs`)]),`lib.rs`,`main.rs`].map(e=>(0,n.join)(s,e)).find(e=>(0,t.existsSync)(e))}function ru(e){let t=[],n;for(let r of e.split(`
`)){let[e=``,i=n]=ul.exec(r)??[],a=i&&dl.exec(r.slice(e.length))?.[1];i&&a&&t.push([i,a]),n=a?void 0:i}return t}function iu(e){let t=e.lines.join(`
`),n=nu(e),[r=``,...i]=t.split(/^(?:failures|successes):$/m),a=new Map(i.flatMap(e=>e.split(/^---- /m)).map(e=>[e.split(` `,1)[0],e.replace(/.*\n/,``)])),o=ru(r).map(([e,t])=>{let r=e.split(`::`),i=t===`FAILED`?a.get(e)?.trim().split(`
`,20).join(`
`):void 0;return{...tu(n(r.slice(0,-1)),r.join(` > `),t),message:i}});e.exitCode!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({...tu(n([]),``,`FAILED`),message:e.lines.slice(-20).join(`
`)});let s=/^running \d+ tests?$/m.test(t)&&!/^test result: /m.test(t)?[`The tests in ${n([])??e.folder} stopped before all had run.`]:[];return{tests:o,filtered:/ [1-9]\d* filtered out;/.test(t)?o.flatMap(({file:e})=>e?{file:e}:[]):[],runners:[`cargo`],unfinished:s}}const au={PASS:`passed`,FAIL:`failed`,SKIP:`skipped`},ou=/--- (PASS|FAIL|SKIP): (\S+) \(\d+\.\d+s\)$/;function su(e){let t=/* @__PURE__ */ new Map;for(let r of i.it(e).filter(e=>e.endsWith(`_test.go`))){let a=(0,n.join)(e,r);for(let[n,o]of(i.lt(e,r)??``).split(`
`).entries()){let e=/^func (\w+)\(/.exec(o)?.[1];e&&t.set(e,{file:a,line:n+1})}}return t}function cu(e){return/_(windows|darwin|linux|\w+bsd|js|wasm|arm64|amd64)_test\.go$/.test(e)||/^\/\/go:build/m.test(i.lt((0,n.dirname)(e),e)??``)}function lu(e,t){let[,n=``]=/-test\.run=([^\s/]*)/.exec(t)??[],[,r]=/-test\.skip=([^\s/]+)(?!\S)/.exec(t)??[];try{return!RegExp(n).test(e)||r!==void 0&&RegExp(r).test(e)}catch{return!1}}function uu({folder:e,args:t,lines:n,exitCode:r}){let i=su(e),a=/* @__PURE__ */ new Map,o=[],s=n.findLast(e=>e===`PASS`||e===`FAIL`),c=s===`PASS`&&r===0,l=(e,t)=>{let n=e.split(`/`),r=t===`failed`?a.get(e)?.slice(0,20).join(`
`):void 0;c&&t===`failed`||o.push({runner:`go`,...i.get(n[0]??``),name:n.join(` > `),status:t,message:r}),a.delete(e)},u=``;for(let e of n){let[,t,n=``]=/^=== (RUN|CONT|NAME) +(\S*)$/.exec(e)??[],[,r,i=``]=ou.exec(e)??[];t&&(u=n),t===`RUN`?a.set(n,[]):r&&a.has(i)?l(i,au[r]):t||a.get(u)?.push(e.trim())}let d=new Set(o.map(({file:e})=>e)),f=new Set([...i].flatMap(([e,{file:t}])=>e.startsWith(`Test`)&&!d.has(t)?t:[]));for(let e of[...f].filter(e=>!cu(e)))o.push({runner:`go`,file:e,name:``,status:`passed`});let p=a.size===0&&s!==void 0;return r!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({runner:`go`,file:e,name:``,status:`failed`,message:n.slice(-20).join(`
`)}),{tests:o,filtered:[...i].flatMap(([e,{file:n}])=>lu(e,t)?{file:n,title:e}:[]),runners:[`go`],unfinished:p?[]:[`The tests in ${e} stopped before all had run.`]}}const du=[`node:test`,`jest`,`vitest`,`mocha`,`pytest`,`unittest`,`go`,`cargo`],ed=[`passed`,`failed`,`skipped`];function td(e){try{return Object(JSON.parse(e))}catch{return{}}}function Q(e){return typeof e==`string`&&e!==``?e:void 0}function nd(e){return typeof e==`number`&&Number.isInteger(e)&&e>0?e:void 0}function rd(e){return du.find(t=>t===e)}function id(e,t){let{titles:n,file:r,line:i,message:a,guard:o,skippedAt:s}=t,c=ed.find(e=>e===t.status);if(!c||!Array.isArray(n))return[];let l=n.map(e=>Q(e)??`""`).join(` > `),u={guard:typeof o==`string`?o:void 0,skippedAt:nd(s)};return[{runner:e,file:Q(r),line:nd(i),name:l,status:c,message:Q(a),...u}]}function ad(e,t,{pid:n,parent:r,subject:i,version:a}){let o=e.at(-1)?.attached===!1?e.pop():void 0,s={attached:!1,hasTests:!1,ended:!1},c=Q(a)??o?.version;e.push({runner:t,version:c,pid:n,parent:r,subject:Q(i),...s})}function od(e,t){let n=[],r;for(let i of e.split(`
`).map(td)){let{event:e,pid:a,file:o,title:s}=i,[c,l,u]=[rd(i.runner),Q(i.version),Q(i.cause)],d=n.at(-1);e===`start`&&c?ad(n,c,i):e===`launch`&&c?t.launches.push({runner:c,version:l,pid:a}):e===`unwatched`&&c&&u?t.unwatched.push({runner:c,version:l,cause:u}):e===`fault`?r??=u:e===`filtered`&&typeof o==`string`?t.filtered.push({file:o,title:Q(s)}):e===`attached`&&d?d.attached=!0:e===`end`&&d?d.ended=!0:e===`test`&&d&&(d.hasTests=!0,t.tests.push(...id(d.runner,i)))}let i=n.at(-1);r===void 0?t.sessions.push(...n):i?t.unwatched.push({runner:i.runner,version:i.version,cause:r}):t.probeFaults.push(r)}function sd({runner:e,version:t,attached:n}){return{runner:e,version:t,cause:n?`it ended before it reported a test`:`it never loaded the gate's probe: it ended too early, or the gate does not know this version`}}function cd(e){let t={tests:[],filtered:[],sessions:[],launches:[],unwatched:[],probeFaults:[]};for(let n of e)od(n,t);let{sessions:n,unwatched:r,...i}=t,a=({runner:e,pid:t})=>e===`mocha`&&n.some(n=>n.runner===e&&n.parent===t),o=n.filter(e=>!e.ended&&!a(e)),s=o.filter(({subject:e,hasTests:t})=>e===void 0&&!t);return{...i,runners:[...n,...r].map(({runner:e})=>e),unfinished:o.map(({runner:e,subject:t})=>`${t??e} stopped before all of its tests had run.`),withoutResults:[...r,...s.map(sd)]}}const ld=/^agent-gate: cannot record the results of (\S+): (.*)$/gm,ud=/^ok {2}\t\S+\t(\d+\.\d+s|\(cached\))|"Output":"ok {2}\\t/m,dd=/^ +Running (unittests |tests[\\/])\S+ \(.*\)$/m,ef=/^ +Doc-tests |no targets matched/m,tf="its test binaries did not pass through the gate's wrapper, as happens with a `runner` of your own, with another `--target`, in a container and on Windows";function nf({output:e}){return[...new Map([...e.matchAll(ld)].map(([,e,t])=>[e,t]))].flatMap(([e,t])=>{let n=rd(e);return n?{runner:n,cause:`the gate's probe could not write its results (${t})`}:[]})}function rf({launches:e,known:t,logs:n,output:r}){if(n.some(e=>e.startsWith(`go.`))||!ud.test(r))return[];let i=e.find(({runner:e})=>e===`go`);return i||t.length===0?[{runner:`go`,version:i?.version,cause:`its test binaries did not pass through the gate's wrapper, as happens when go is not called through PATH, in a container and on Windows`}]:[]}function af({launches:e,known:t,logs:n,output:r}){let i=dd.test(r),a=e.filter(({runner:e})=>e===`cargo`);return a.length===0?i&&t.length+n.length===0?[{runner:`cargo`,cause:tf}]:[]:!i&&ef.test(r)?[]:a.filter(({pid:e})=>!n.some(t=>t.startsWith(`cargo.${e}.`))).map(({runner:e,version:t})=>({runner:e,version:t,cause:tf}))}function $(e,t){return(0,c.stripVTControlCharacters)(e).replaceAll(`file://${t}/`,``).replaceAll(t+n.sep,``).replaceAll(t,`.`)}function of(e,r){var a,o,s;let c=i.it(e).filter(r=>(0,t.lstatSync)((0,n.join)(e,r)).isFile());if(c.reduce((r,i)=>r+(0,t.lstatSync)((0,n.join)(e,i)).size,0)>268435456)throw new i.Dt(`The tests reported more than 256 MB. Make them print less, or split the command.`);let l=t=>c.filter(e=>t.test(e)).map(t=>i.ct((0,n.join)(e,t))??``),u=e=>l(e).filter(Boolean).map(cl),{launches:d,...f}=cd(l(/\.jsonl$/)),p=c.filter(e=>/^(go|cargo)\./.test(e));return[f,...u(/^go\./).map(uu),...u(/^cargo\./).map(iu),.../ Doc-tests /.test(r)?[function(e){let t=[...e.matchAll(eu)].map(([,e,t,n,r=``])=>({...tu(e,`${t||`crate`} (documentation)`,r),line:Number(n)}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}}(r)]:[],function(e){let t=[...e.matchAll(/^FAIL\t(\S+) \[((?:build|setup) failed)\]$/gm)].map(([,e=``,t])=>({runner:`go`,name:``,status:`failed`,message:`${e}: ${t}`}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}}(r),(a={launches:d,known:f.runners,logs:p,output:r},o=nf(a),s=o.length>0?o:[...rf(a),...af(a)],{tests:[],runners:s.map(({runner:e})=>e),unfinished:[],withoutResults:s})]}function sf(e){let t=new Set(e.flatMap(({runner:e,name:t})=>{let n=t.split(` > `);return e===`junit`?[]:[n.at(-1),n.join(` `),n.join(`/`)]}));return e.filter(({runner:e,name:n})=>e!==`junit`||!t.has(n.split(` > `).at(-1)?.trim()))}function cf(e,t,r){let a=e=>(i.at(t,(0,n.resolve)(t,e))??e)||`.`;return{tests:sf(e.flatMap(e=>e.tests)).map(e=>({...e,file:e.file&&a(e.file),name:$(e.name,t),sourceTitle:r.map(t=>t.resultFormat?.titleOfRow?.(e.name)).find(Boolean),message:e.message&&$(e.message,t)})),withoutResults:(e.some(e=>e.tests.some(({runner:e})=>e===`junit`))?[]:e.flatMap(e=>e.withoutResults??[])).map(e=>({...e,cause:$(e.cause,t)})),probeErrors:e.flatMap(({probeErrors:e=[]})=>e),filtered:e.flatMap(({filtered:e=[]})=>e.map(e=>({...e,file:a(e.file)}))),runners:[...new Set(e.flatMap(({runners:e})=>e))],unfinished:e.flatMap(({unfinished:e})=>e).map(e=>$(e,t))}}async function lf(e){let[,t]=k(e),n={lender:e.root,ignored:await nt(e,e.root)};if(t===void 0||nc(n))return{...n,current:n};let r={lender:t,ignored:await nt(e,t)};return{...nc(r)?r:n,current:n}}function uf(e,r){return r.map(r=>{try{let{ctimeMs:i,size:a}=(0,t.lstatSync)((0,n.join)(e,r));return`${i} ${a}`}catch{return`gone`}}).join()}function df({command:e,tests:t},r){let a=t.find(({file:e})=>e&&(0,n.isAbsolute)(e)&&!/node_modules|site-packages/.test(e)&&A({originals:r,checkout:`.`},e));if(a)throw new i.Dt(`\`${e}\` ran ${a.file}, which is in your own folder and not in the checkout of the judged tree. Use relative paths in the command and its settings.`)}async function ep(r,o,s,c){let{root:l,scratchFolder:u}=s,{policy:f,progress:p,runners:m,toolchains:h}=c,_=k(r),[v,y]=await Promise.all([lf(r),o.list()]),b=y.map(({path:e})=>e),ne=sl((0,n.join)(u,`node_modules`),l,_,function(e,t){return t.filter(e=>/(^|\/)(pyproject\.toml|setup\.(cfg|py))$/.test(e)).filter(e=>!/(^|\/)(tests?|fixtures|testdata|_?vendor|third_party)\//.test(e)).flatMap(t=>{let r=i.lt(e,t)??``,a=/(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(r)?.[1];return a?[[a.toLowerCase().replace(/[-.]/g,`_`),(0,n.dirname)((0,n.join)(e,t))]]:[]})}(l,b)),{env:x,unbuilt:S,cleanUp:C}=await oc({...v,originals:_,checkout:l,aside:u,files:b,setup:f.setup,probe:ne.python},i.d(l,[...m,...h])),w=`AGENT_GATE_BENCH_${(0,e.randomUUID)().replaceAll(`-`,``)}`,T=()=>a.p(`${w}=1`),E=i.Et(()=>{T(),C()}),re=()=>{E(),s.remove()},D={...x,[w]:`1`};for(let e of h)Object.assign(D,e.commandEnv?.(D));(0,t.mkdirSync)((0,n.join)(u,`results`));let O=async(e,r={})=>{let{timeoutMs:a=f.timeoutMs,report:o=[],wrap:s,label:c=e}=r,h=p(c),v=(0,t.mkdtempSync)((0,n.join)(u,`results`,`run-`));{let e=l,r=o;for(let i of g(e,r))(0,t.rmSync)((0,n.join)(e,i))}let y=await i.U(s?s(i.W(e)):e,{cwd:l,env:ne.attach(Object.assign({},D,...m.map(e=>r.runsPastLoadErrors&&e.envToRunPastLoadErrors?.(D)),r.env),e,v),timeoutMs:a});y.timedOut&&T();let x=$(y.output,l),S=await ee(l,o,b,y.exitCode),C=cf([...of(v,x),...S],l,m),w={command:e,...y,output:x,...y.exitCode===0?d(C,S):C,unreadReports:S.flatMap(({unreadReports:e=[]})=>e)};return h(te(w)),df(w,_),w},ae=f.setup?await O(f.setup,{env:{UV_NO_SYNC:process.env.UV_NO_SYNC}}):void 0,oe=uf(l,b),se=e=>ie(e,v.ignored,h).filter(e=>!(0,t.existsSync)((0,n.join)(l,e))&&(0,t.existsSync)((0,n.dirname)((0,n.join)(l,e))));return{...s,remove:re,run:O,setup:ae,missingBuildOutput:S,missingIgnoredPaths:se,hasChangedFiles:()=>uf(l,b)!==oe}}async function tp(e,t,n){let r=await de(e,t,n.parent);try{return await ep(e,t,r,n)}catch(e){throw r.remove(),e}}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return ie}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return y}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return ne}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return _}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return O}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return v}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return N}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return re}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return D}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return b}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return tp}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return te}});