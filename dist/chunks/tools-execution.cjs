"use strict";const e=require("./rolldown-runtime.cjs"),t=require("./engine.cjs"),n=require("./git.cjs"),r=require("./judge.cjs"),i=require("./shell.cjs");let a=require("node:fs"),o=require("node:module"),s=require("node:path"),c=require("node:os"),l=require("node:util"),u=require("node:crypto");
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function d(e,t){let n=e.slice(0,t).split(/\r?\n/);return[n.length,n.pop().length+1]}function f(e,t,n){let r=e.split(/\r?\n/),i=``,a=(Math.log10(t+1)|0)+1;for(let e=t-1;e<=t+1;e++){let o=r[e-1];o&&(i+=e.toString().padEnd(a,` `),i+=`:  `,i+=o,i+=`
`,e===t&&(i+=` `.repeat(a+n+2),i+=`^
`))}return i}var p=class e extends Error{line;column;codeblock;constructor(e,t){let[n,r]=d(t.toml,t.ptr),i=f(t.toml,n,r);super(`Invalid TOML document: ${e}

${i}`,t),this.line=n,this.column=r,this.codeblock=i}static x(t,n,r){throw new e(t,{toml:n.s,ptr:r??n.p})}};
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function m(e){let t=e.p,n=e.s.charCodeAt(e.p++),r=n,i=n===39,a=n===e.s.charCodeAt(e.p)&&n===e.s.charCodeAt(e.p+1);a&&((n=e.s.charCodeAt(e.p+=2))===10?e.p++:n===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));let o=``,s=e.p,c=0;for(;e.p<e.s.length;e.p++)if(n=e.s.charCodeAt(e.p),a&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10))c&&=3;else if(n<32&&n!==9||n===127)p.x(`control characters are not allowed in strings`,e);else if((!c||c===3)&&n===r&&(!a||e.s.charCodeAt(e.p+1)===r&&e.s.charCodeAt(e.p+2)===r)){if(a&&(e.s.charCodeAt(e.p+3)===r&&e.p++,e.s.charCodeAt(e.p+3)===r&&e.p++),!c){let t=e.s.slice(s,e.p);o=o?o+t:t}return e.p+=a?3:1,o}else if(!c)!i&&n===92&&(o+=e.s.slice(s,s=e.p),c=1);else if(c===1){if(n===120||n===117||n===85){let t=e.p++-1,r=0,i=n===120?2:n===117?4:8;for(let t=0;t<i;t++,e.p++){let t=e.s.charCodeAt(e.p),n=t>=48&&t<=57?t-48:t>=65&&t<=70?t-65+10:t>=97&&t<=102?t-97+10:-1;n<0&&p.x(`invalid non-hex character in unicode escape`,e),r=r<<4|n}(r<0||r>1114111||r>=55296&&r<=57343)&&p.x(`invalid unicode escape`,e,t),o+=String.fromCodePoint(r),s=e.p--,c=0}else a&&(n===32||n===9)?c=2:(n===98?o+=`\b`:n===116?o+=`	`:n===110?o+=`
`:n===102?o+=`\f`:n===114?o+=`\r`:n===101?o+=`\x1B`:n===34?o+=`"`:n===92?o+=`\\`:p.x(`unrecognised escape sequence`,e),s=e.p+1,c=0)}else n!==32&&n!==9&&(c===2&&p.x(`invalid escape: only line-ending whitespace may be escaped`,e,s),c=+(!i&&n===92),s=e.p);p.x(`unfinished string`,e,t)}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
let ee=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;var te=class e extends Date{#e=!1;#t=!1;#n=null;constructor(e,t,n){let r=!0,i=!0,a=`Z`,o;if(typeof e==`string`){if(t)e:{if(t<3){if(+e.slice(11,13)>23){e=``;break e}t===2?(a=null,e+=`Z`):(o=e.charCodeAt(e.length-1))!==90&&o!==122&&(a=e.slice(e.length-6)),n&&(e=e.slice(0,10)+`T`+e.slice(11))}else t===4&&(e=+e.slice(0,2)>23?``:`0000-01-01T${e}Z`);r=t!==4,i=t!==3}else{let t=e.match(ee);t?(t[1]||(r=!1,e=`0000-01-01T${e}`),(i=!!t[2])&&e[10]===` `&&(e=e.replace(` `,`T`)),t[2]&&+t[2]>23?e=``:!(a=t[3]||null)&&i&&(e+=`Z`)):e=``}}super(e),isNaN(this.getTime())||(this.#e=r,this.#t=i,this.#n=a)}isDateTime(){return this.#e&&this.#t}isLocal(){return!this.#e||!this.#t||!this.#n}isDate(){return this.#e&&!this.#t}isTime(){return this.#t&&!this.#e}isValid(){return this.#e||this.#t}toISOString(){let e=super.toISOString();if(this.isDate())return e.slice(0,10);if(this.isTime())return e.slice(11,23);if(this.#n===null)return e.slice(0,-1);if(this.#n===`Z`||this.#n===`z`)return e;let t=this.#n.slice(1,3)*60+ +this.#n.slice(4,6);return t=this.#n[0]===`-`?t:-t,(/* @__PURE__ */ new Date(this.getTime()-t*6e4)).toISOString().slice(0,-1)+this.#n}static wrapAsOffsetDateTime(t,n=`Z`){let r=new e(t);return r.#n=n,r}static wrapAsLocalDateTime(t){let n=new e(t);return n.#n=null,n}static wrapAsLocalDate(t){let n=new e(t);return n.#t=!1,n.#n=null,n}static wrapAsLocalTime(t){let n=new e(t);return n.#e=!1,n.#n=null,n}};
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function h(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function g(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function _(e,t){let n=e.p,r=e.s.charCodeAt(e.p);if(r===91||r===123){e.d--||p.x(`document contains excessively nested structures. aborting.`,e);let t=r===91?le(e):ce(e);return e.d++,t}return r===34||r===39?m(e):r===116?((e.s.charCodeAt(++e.p)!==114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&p.x(`invalid value`,e,n),e.p++,!0):r===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(++e.p)!==101)&&p.x(`invalid value`,e,n),e.p++,!1):r===43||r===45?v(e,e.p,e.s.charCodeAt(++e.p),44-r,t):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?ie(e,r,t):e.s.charCodeAt(e.p+2)===58?ae(e,r,t):v(e,e.p,r,0,t)}function v(e,t,n,r,i){let a=n,o=0,s=!1;if(a===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&p.x(`invalid value`,e,t),e.p++,(r||1)/0;if(a===110)return(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&p.x(`invalid value`,e,t),e.p++,NaN;if(a===48){if(++e.p>=e.s.length||g(a=e.s.charCodeAt(e.p),i))return e.bi===!0?0n:0;if(!r){if(a===120)return ne(e,t,16,i);if(a===98)return ne(e,t,2,i);if(a===111)return ne(e,t,8,i)}a===46?o=2:a===101||a===69?o=4:p.x(`illegal leading zero`,e,t)}else h(a)||p.x(`invalid value`,e,t);for(;++e.p<e.s.length&&(a=e.s.charCodeAt(e.p),!g(a,i));)o||=1,a===95?(o&1||p.x(`illegal underscore`,e),o+=11,s=!0):o===1&&a===46?o=2:(o===1||o===3)&&(a===101||a===69)?o=4:o===4&&(a===43||a===45)?o=6:h(a)?o>9?o-=11:o&1||o++:p.x(`illegal character in numeric literal`,e);if(!o){let t=(n-48)*(r||1);return e.bi===!0?BigInt(t):t}o&1||p.x(`unfinished numeric value`,e,t);let c=e.s.slice(t,e.p);return s&&(c=c.replaceAll(`_`,``)),o>1?parseFloat(c):re(e,c,10,t)}function ne(e,t,n,r){let i,a=1;for(;++e.p<e.s.length&&(i=e.s.charCodeAt(e.p),!g(i,r));)i===95?(a&1&&p.x(`illegal underscore`,e),a=3):h(i,n)?a&1&&a--:p.x(`illegal character in numeric literal`,e);a&1&&p.x(`unfinished numeric value`,e);let o=e.s.slice(t+2,e.p);return a&&(o=o.replaceAll(`_`,``)),re(e,o,n,t)}function re(e,t,n,r){if(e.bi!==!0)e:{let i=parseInt(t,n);if(!Number.isSafeInteger(i)){if(e.bi)break e;p.x(`integer value cannot be represented losslessly`,e,r)}return i}return BigInt(n===10?t:(n===2?`0b`:n===8?`0o`:`0x`)+t)}function ie(e,t,n){let r=e.p++,i;if(!h(t)||!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(e.p++)))return v(e,e.p=r,t,0,n);if(e.p+=5,h(e.s.charCodeAt(e.p++))||p.x(`invalid date-time: date part is malformed`,e,r),e.p>=e.s.length||((t=e.s.charCodeAt(e.p))!==32||(i=!0,!h(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116)return y(e,e.s.slice(r,e.p),3,!1,r);if(e.s.charCodeAt(e.p+=3)!==58&&p.x(`invalid date-time: time part is malformed`,e,r),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););if(t=e.s.charCodeAt(e.p)){if(t===90||t===122)return y(e,e.s.slice(r,++e.p),1,i,r,`[+00:00]`);if(t===43||t===45)return y(e,e.s.slice(r,e.p+=6),1,i,r,!e.ld&&`[`+e.s.slice(e.p-6,e.p)+`]`)}return y(e,e.s.slice(r,e.p),2,i,r)}function ae(e,t,n){let r=e.p;if(!h(t)||!h(e.s.charCodeAt(++e.p)))return v(e,--e.p,t,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););return y(e,e.s.slice(r,e.p),4,!1,r)}function y(e,t,n,r,i,a){if(e.ld){let a=new te(t,n,r);return a.isValid()||p.x(`invalid date`,e,i),a}try{switch(a&&(t+=a),n){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(t){p.x(t instanceof Error?t.message:``+t,e,i)}}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function oe(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(t<32&&t!==9||t===127)&&p.x(`control characters are not allowed in comments`,e)}}function b(e,t,n){let r;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((r=e.s.charCodeAt(e.p))===32||r===9||!t&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(n||r!==35)break;oe(e)}}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function se(e,t=61){let n,r=0,i=[],a,o=e.s.charCodeAt(n=e.p);do if(o===t)return r||p.x(`unexpected end of key`,e),r===1&&i.push(e.s.slice(a,e.p)),e.p++,i;else o===46?(r||p.x(`illegal empty bare key`,e),r===1&&i.push(e.s.slice(a,e.p)),r=0):!r&&(o===34||o===39)?(o===e.s.charCodeAt(e.p+1)&&o===e.s.charCodeAt(e.p+2)&&p.x(`illegal quoted key: multiline strings are not allowed`,e),i.push(m(e)),r=2,e.p--):o===32||o===9?r===1&&(i.push(e.s.slice(a,e.p)),r=2):r===2||o<48&&o!==45||o>57&&o<65||o>90&&o<97&&o!==95||o>122?p.x(`illegal character in key`,e):r||(r=1,a=e.p);while(o=e.s.charCodeAt(++e.p));p.x(`incomplete key-value: cannot find end of key`,e,n)}function ce(e){let t=e.p++,n=Object.create(null),r=/* @__PURE__ */ new Set,i;for(;e.p<e.s.length;){if(b(e),(i=e.s.charCodeAt(e.p))===125)return e.p++,n;let t,a=n,o=!1,s=e.p,c=se(e);for(let n=0;n<c.length;n++){n&&(a=o?a[t]:a[t]=Object.create(null)),t=c[n],(o=Object.hasOwn(a,t))&&(typeof a[t]!=`object`||r.has(a[t]))&&p.x(`trying to redefine an already defined value`,e,s);let i=t===`__proto__`;if(e.uk&&(i||t===`constructor`)){a=e.uk!==1&&p.x(`document contains an unsafe property`,e,s);break}!o&&i&&Object.defineProperty(a,t,{enumerable:!0,configurable:!0,writable:!0})}o&&p.x(`trying to redefine an already defined value`,e,s),b(e,!0,!0);let l=_(e,125);if(a&&typeof(a[t]=l)==`object`&&r.add(l),b(e),(i=e.s.charCodeAt(e.p++))===125)return n;i!==44&&p.x(`expected comma or end of structure`,e,e.p-1)}p.x(`unfinished table`,e,t)}function le(e){let t=e.p++,n=[],r;for(;e.p<e.s.length;){if(b(e),(r=e.s.charCodeAt(e.p))===93)return e.p++,n;if(n.push(_(e,93)),b(e),(r=e.s.charCodeAt(e.p++))===93)return n;r!==44&&p.x(`expected comma or end of structure`,e,e.p-1)}p.x(`unfinished array`,e,t)}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
function ue(e,t,n,r,i){let a=n,o=r,s,c=!1,l;for(let n=0;n<t.length;n++){if(n){if(a=c?a[s]:a[s]=Object.create(null),o=(l=o[s]).c,i===0&&(l.t===1||l.t===2))return null;if(l.t===2){let e=a.length-1;a=a[e],o=o[e].c}}if(s=t[n],(c=Object.hasOwn(a,s))&&o[s]?.t===0&&o[s]?.d)return null;if(!c){let r=s===`__proto__`;if(e.uk&&(r||s===`constructor`))return!1;r&&(Object.defineProperty(a,s,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(o,s,{enumerable:!0,configurable:!0,writable:!0})),o[s]={t:n<t.length-1&&i===2?3:i,d:!1,i:0,c:Object.create(null)}}}if((l=o[s]).t!==i&&(i!==1||l.t!==3)||(i===2&&(l.d||(l.d=!0,a[s]=[]),a[s].push(a=Object.create(null)),l.c[l.i++]=l={t:1,d:!1,i:0,c:Object.create(null)}),l.d))return null;if(l.d=!0,i===1)a=c?a[s]:a[s]=Object.create(null);else if(i===0&&c)return null;return[s,a,l.c]}function de(e,t,n){(t===null||e.uk===2)&&p.x(t===null?`trying to redefine an already defined table or value`:`document contains an unsafe property`,e,n)}function et(e,t={}){let n={s:e,p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??!1,ld:t.useLegacyDate??!0,uk:t.unsafeKeyBehaviour===`throw`?2:+(t.unsafeKeyBehaviour===`drop`)},r=Object.create(null),i=Object.create(null),a,o=!1,s=r,c=i;for(e.charCodeAt(0)===65279&&n.p++,b(n);n.p<e.length;){if(e.charCodeAt(n.p)===91){let t=e.charCodeAt(++n.p)===91;a=n.p+=+t,o=!1;let l=se(n,93);t&&(e.charCodeAt(n.p)!==93&&p.x(`expected end of table array declaration`,n),n.p++);let u=ue(n,l,r,i,t?2:1);u?(c=u[2],s=u[1]):(de(n,u,a),o=!0)}else{a=n.p;let e=ue(n,se(n),s,c,0);!e&&!o&&de(n,e,a),b(n,!0,!0);let t=_(n,void 0);e&&!o&&(e[1][e[0]]=t)}b(n,!0),n.p<e.length&&(a=e.charCodeAt(n.p))!==10&&(a!==13||e.charCodeAt(n.p+1)!==10)&&p.x(`each key-value declaration must be followed by an end-of-line`,n),b(n)}return r}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
let tt=/^[a-z0-9-_]+$/i,nt=!!``.isWellFormed;function x(e){let t=typeof e;if(t===`object`){if(Array.isArray(e))return`array`;if(typeof e.getUTCDate==`function`&&e instanceof Date)return`date`;if(globalThis.Temporal){if(e.until){if(e instanceof Temporal.ZonedDateTime)return`temporal/tz+uc`;if(e instanceof Temporal.PlainDateTime||e instanceof Temporal.PlainDate)return`temporal/uc`;if(e instanceof Temporal.PlainTime||e instanceof Temporal.Instant)return`temporal`;if(e instanceof Temporal.PlainYearMonth)return`temporal/x`}else if(e.toPlainDate&&e instanceof Temporal.PlainMonthDay||e.negated&&e instanceof Temporal.Duration)return`temporal/x`}}return t}function rt(e){for(let t=0;t<e.length;t++)if(x(e[t])!==`object`)return!1;return e.length!=0}function it(e){return JSON.stringify(e).replaceAll(``,`\\u007f`)}function at(e){return it(nt?e.toWellFormed():e)}function ot(e){if(tt.test(e))return e;if(nt&&!e.isWellFormed())throw RangeError(`key contains illegal lone surrogates`);return it(e)}function st(e,t,n,r,i){if(n===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);switch(t){case`number`:if(isNaN(e))return`nan`;if(e===1/0)return`inf`;if(e===-1/0)return`-inf`;if(Number.isInteger(e)&&(r||!Number.isSafeInteger(e)))return e.toFixed(1);case`bigint`:case`boolean`:case`temporal`:return e.toString();case`string`:return at(e);case`date`:if(isNaN(e.getTime()))throw TypeError(`cannot serialize invalid date`);return e.toISOString();case`object`:return ct(e,n,r,i);case`array`:return lt(e,n,r,i);case`temporal/tz+uc`:if(i){let t=e.timeZoneId,n=t.charCodeAt(0);if(n!==43&&n!==45&&(n!==85&&n!==71&&n!==90&&n!==69||t!==`UTC`&&t!==`UCT`&&t!==`Universal`&&t!==`Zulu`&&!t.startsWith(`GMT`)&&t!==`Greenwich`&&!t.startsWith(`Etc/`)))throw TypeError(`Temporal objects with an IANA timezone are not allowed in Temporal strict mode`)}case`temporal/uc`:if(i&&e.calendarId!==`iso8601`)throw TypeError(`Temporal objects with a non-default calendar are not allowed in Temporal strict mode`);return e.toString({calendarName:`never`,timeZoneName:`never`});case`temporal/x`:throw TypeError(`Unsupported `+e[Symbol.toStringTag])}}function ct(e,t,n,r){let i=Object.keys(e);if(i.length===0)return`{}`;let a=`{ `;for(let o=0;o<i.length;o++){let s=i[o];o&&(a+=`, `),a+=ot(s)+` = `+st(e[s],x(e[s]),t-1,n,r)}return a+` }`}function lt(e,t,n,r){if(e.length===0)return`[]`;let i=`[ `;for(let a=0;a<e.length;a++){if(a&&(i+=`, `),e[a]===null||e[a]===void 0)throw TypeError(`arrays cannot contain null or undefined values`);i+=st(e[a],x(e[a]),t-1,n,r)}return i+` ]`}function ut(e,t,n,r,i){if(n===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);let a=``;for(let o=0;o<e.length;o++)a+=`${a&&`
`}[[${t}]]
`,a+=S(0,e[o],t,n,r,i);return a}function S(e,t,n,r,i,a){if(r===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);let o=``,s=``,c=Object.keys(t);for(let e=0;e<c.length;e++){let l=c[e];if(t[l]!==null&&t[l]!==void 0){let e=x(t[l]);if(e===`symbol`||e===`function`)throw TypeError(`cannot serialize values of type '${e}'`);let c=ot(l);if(e===`array`&&rt(t[l]))s+=(s&&`
`)+ut(t[l],n?`${n}.${c}`:c,r-1,i,a);else if(e===`object`){let e=n?`${n}.${c}`:c;s+=(s&&`
`)+S(e,t[l],e,r-1,i,a)}else o+=c,o+=` = `,o+=st(t[l],e,r,i,a),o+=`
`}}return e&&(o||!s)&&(o=o?`[${e}]
${o}`:`[${e}]`),o&&s?`${o}
${s}`:o||s}function C(e,{maxDepth:t=1e3,numbersAsFloat:n=!1,strictTemporal:r=!1}={}){if(x(e)!==`object`)throw TypeError(`stringify can only be called with an object`);let i=S(0,e,``,t,n,r);return i[i.length-1]===`
`?i:i+`
`}
/*!
* Copyright (c) Squirrel Chat et al., All rights reserved.
* SPDX-License-Identifier: BSD-3-Clause
*
* Redistribution and use in source and binary forms, with or without
* modification, are permitted provided that the following conditions are met:
*
* 1. Redistributions of source code must retain the above copyright notice, this
*    list of conditions and the following disclaimer.
* 2. Redistributions in binary form must reproduce the above copyright notice,
*    this list of conditions and the following disclaimer in the
*    documentation and/or other materials provided with the distribution.
* 3. Neither the name of the copyright holder nor the names of its contributors
*    may be used to endorse or promote products derived from this software without
*    specific prior written permission.
*
* THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
* ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
* WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
* DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
* FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
* DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
* SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
* CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
* OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
* OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
var dt=/* @__PURE__ */ e.n({TomlError:()=>p,parse:()=>et});function w(e,t){return e.find(({testSource:e})=>e?.files.test(t))?.testSource}function T(e){return e.replace(/\.\w+$/,``)}function en(e,t,n){return n.length<=2e6||!w(e,t)}function tn(e,t,n){return n.length>2e6?[]:w(e,t)?.scan(n,t)??[]}const nn=/'[^'\n]*'|"[^"\n]*"|#.*|\/\/.*/g,rn=/(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|=[^=])/g,an=/\b[A-Z][A-Z_\d]{2,}\b|\b(?:process|sys|os)\.\w+/g,on=/\b(\w+) ={2,3} '[^']*'/g,sn=/[,({[&|+?:\\]$/,cn=/^\s*if\b(.*)[:)]\s*\{?\s*[\w.]+\(/,ln=/^\s*if\b(.*[^{\s])\s*\{?$/;function E(e){return`(?<![\\w$])${e.replace(/[$.]/g,`\\$&`)}(?![\\w$])`}function D(e,t){let n=RegExp(`${E(e)}(?:: \\w+)? = (.*(?:(?<=\\()\\n(?:[ \\t].*\\n)*\\))?)`,`g`);return[...t.matchAll(n)].map(([,e=``])=>e)}function un(e,t){let[n=``,r=``]=[``,...e.split(`
`)].slice(t-1,t+1);return(cn.exec(r)??ln.exec(n))?.[1]}function dn(e,t){let n=e=>RegExp(`function ?\\(${E(e)}|${E(e)}\\)? =>`).test(t);return e.replace(on,(e,t)=>n(t)?``:e)}var er=class{tools;tree;#e;#t;#n=/* @__PURE__ */ new Map;constructor(e,t,n,r){this.tools=e,this.tree=t,this.#e=n,this.#t=r}isChanged(e){return this.#t.includes(e)}async isFixed(e,t,n=0){if(n>6)return!1;let r=[...new Set(e.match(an))];if((await Promise.all(r.map(e=>this.#o(e)))).includes(!0))return!1;let i=await this.tree.text(t)??``,a=this.#r(t)?.neutralNames??[],o=[...new Set(dn(e,i).replace(nn,`""`).match(rn))].filter(e=>!a.includes(e)).map(e=>this.#i(`${n} ${e} ${t}`,()=>this.#a(e,t,i,n+1)));return(await Promise.all(o)).every(Boolean)}#r(e){return w(this.tools,e)?.skipConditions}#i(e,t){let n=this.#n.get(e)??t();return this.#n.set(e,n),n}async#a(e,t,n,r){if(await this.#o(e))return!1;let i=await this.#r(t)?.isFixedImport?.(e,n,{conditions:this,file:t,depth:r});if(i!==void 0)return i;let[a,...o]=D(e,n);return!a||o.length>0||sn.test(a)?!1:this.isFixed(a,t,r)}#o(e){return this.#i(e,async()=>{let t=RegExp(E(e)),n=async(e,n)=>(await e.text(n)??``).split(`
`).filter(e=>t.test(e)).join(`
`),r=this.#t.map(async e=>await n(this.#e,e)!==await n(this.tree,e));return(await Promise.all(r)).includes(!0)})}};function O({originals:e,checkout:n},r){let i=e.map(e=>t._(e,r)).find(e=>e!==void 0);return i===void 0?void 0:(0,s.join)(n,i)}function k(e){return(0,a.statSync)(e,{throwIfNoEntry:!1})?.isDirectory()??!1}function A(e,t){(0,a.statSync)(e,{throwIfNoEntry:!1})?.isFile()&&process.platform===`win32`?(0,a.copyFileSync)(e,t):(0,a.symlinkSync)(e,t,`junction`)}function tr(e,n,{originals:r,checkout:i,relocated:o}){let{size:s,mode:c}=(0,a.statSync)(e),l=s<1048576?t.v(e):void 0;if(!l||l.includes(0)){(0,a.copyFileSync)(e,n);return}let u=e=>Buffer.from(e).toString(`latin1`),d=[...o?[o]:[],...r.map(e=>({from:e,to:i}))],f=new Map(d.map(e=>[u(e.from),u(e.to)])),p=[...f.keys()].map(e=>e.replace(/[^\w/]/g,`\\$&`)),m=RegExp(`(?:${p.join(`|`)})(?![\\w.-])`,`g`),ee=l.toString(`latin1`).replace(m,e=>f.get(e)??e);(0,a.writeFileSync)(n,ee,{encoding:`latin1`,mode:c})}function j(e,n,r,i,o=``){let c=(0,a.lstatSync)(n,{throwIfNoEntry:!1});return c&&!c.isDirectory()?[]:((0,a.mkdirSync)(n,{recursive:!0}),(0,a.readdirSync)(e,{withFileTypes:!0}).flatMap(l=>{let[u,d]=[(0,s.join)(e,l.name),(0,s.join)(n,l.name)],f=r(o+l.name);if(f===`skip`)return[];if(l.isDirectory()&&(f===`open`||f===`link-files`||f===`rewrite`))return j(u,d,r,i,`${o}${l.name}/`);if(c&&(0,a.lstatSync)(d,{throwIfNoEntry:!1}))return[];if(typeof f==`object`)return A(f.linkTo,d),[f.linkTo];if(l.isSymbolicLink()){let n=(0,a.readlinkSync)(u),r=(0,s.resolve)((0,s.dirname)(d),n),o=[i.checkout,i.relocated?.to].some(e=>e&&t._(e,r)!==void 0)?r:O(i,(0,s.resolve)(e,n));return A(o??u,d),o??[]}return f===`link`||f===`link-files`||!l.isFile()?A(u,d):f===`rewrite`?tr(u,d,i):(0,a.copyFileSync)(u,d),[]}))}function M({files:e},...t){return[...new Set(e.filter(e=>t.includes(s.posix.basename(e))).map(s.posix.dirname))]}function N({checkout:e,ignored:n},r){return n.filter(n=>r(n)&&t.h(e,n)&&k((0,s.dirname)((0,s.join)(e,n))))}function nr(e,t){let n=(0,s.dirname)(e);if(n!==e)return(0,a.existsSync)((0,s.join)(n,t))?(0,s.join)(n,t):nr(n,t)}function rr({ignored:e},t){return e.some(e=>e.split(`/`).includes(t))}var ir=`# Starts a compiled test binary, and keeps what it prints. The runner's part of this script, above, defines three
# functions: \`is_test_binary PATH\`, \`only_lists_tests ARGUMENT…\`, and \`run_binary ARGUMENT…\`, which prints the results.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_binary=$1
shift

[ -n "$AGENT_GATE_RESULTS" ] && is_test_binary "$_binary" || exec "$_binary" "$@"
if ! _log=$(mktemp "$AGENT_GATE_RESULTS/$_runner.$AGENT_GATE_LAUNCH.XXXXXX" 2>/dev/null); then
  printf '\\nagent-gate: cannot record the results of %s: the folder cannot be written\\n' "$_runner" >&2
  exec "$_binary" "$@"
fi
# The log stays empty, which shows that this script was reached.
if only_lists_tests "$@"; then exec "$_binary" "$@"; fi

unset AGENT_GATE_RESULTS AGENT_GATE_LAUNCH
printf '%s\\n' "$(pwd -P)" "$_binary" "$*" >"$_log"
run_binary "$@" >>"$_log"
_code=$?
tail -n +4 "$_log"
printf '\\nexit %s\\n' "$_code" >>"$_log"
exit "$_code"
`;function ar(e){let[t=``,n=``,r=``,...i]=(0,l.stripVTControlCharacters)(e).trimEnd().replaceAll(``,``).split(`
`),a=/^exit (\d+)$/.exec(i.at(-1)??``)?.[1];return{folder:t,binary:n,args:r,lines:a?i.slice(0,-1):i,exitCode:a?Number(a):void 0}}function or(e,t){return`#!/bin/sh
_runner=${e}
${t}
${ir}`}const sr=/^.*[/\\]|\s|\.exe$/g,cr=/^(echo|printf|which|\S+ install)\b/;function P({root:e,paths:t}){return t.map(t=>`${e}/${t}`)}function lr(e,t){let{filterOptions:n=[],filterSwitches:r=[],otherSwitches:a}=t,o=[],s;for(let t of e){let e=s;if(s=void 0,e===`of filter`||!i.a(t.value)){e!==`of other option`&&o.push(t);continue}let[c=``,l]=t.value.split(`=`),u=n.includes(c)||r.includes(c);u&&o.push(t),!(c===`--`||r.includes(c)||a?.test(c))&&l===void 0&&(s=u?`of filter`:`of other option`)}return o}function ur(e){return process.platform===`win32`?`"${e}"`:n.$(e)}function dr(e,t,n){let r=e.map(({value:e})=>e.replace(sr,``)||`.`).join(` `);for(let i of n){let n=t.paths.filter(e=>i.files.test(e)),a=n.length>0&&i.call.exec(r);if(!a||a.index>0&&cr.test(r))continue;let o=r.slice(0,a.index+a[0].length).split(` `).length,s=e.at(i.selectsFirst?o-1:-1)?.end??0,c=i.select({...t,paths:n}).map(e=>` ${ur(e)}`),l=lr(e.slice(o),i);return[{start:s,end:s,text:c.join(``)},...l.map(({start:e,end:t})=>({start:e-1,end:t,text:``}))]}return[]}function ei(e,t,n){let{commands:r,hasSyntaxError:a}=i.t(t,{stopAtShells:!0});if(a)return t;let o=[...e.flatMap(({selector:e})=>e??[]),...e.flatMap(({taskFile:e})=>e?.selector??[])],s=[...new Map(r.map(({written:e})=>[e[0]?.start,e])).values()].flatMap(e=>dr(e,n,o)),c=t;for(let{start:e,end:t,text:n}of s.sort((e,t)=>t.start-e.start||t.end-e.end))c=c.slice(0,e)+n+c.slice(t);return c}const F=String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60`,I=String.raw`/\*[^]*?(?:\*/|$)|//.*`,ti=String.raw`[@#]\[?[\w:]+(?:\((?:[^\n()]|\([^\n()]*\))*\))?\]?\s+`,ni=RegExp(String.raw`(?:${ti}){1,12}(?:\w+ ){0,3}(?:fn|fun|void) (\w+)`,`g`);function ri(e,t,n){return[...e.replace(RegExp(I,`g`),``).matchAll(ni)].filter(([e])=>t(e)).map(([e,t=``])=>({title:t,isSuite:!1,guard:n(e)?``:void 0}))}var ii=/* @__PURE__ */ e.n({EXECUTION:()=>di});const ai=RegExp(`${I}|${F}`,`g`),oi=/^(?=func )/m,si=/^func (Test(?![a-z])\w*)\(\w+ \*testing\.T\)/,ci=/(?:\bif (?<condition>[^{\n]*)\{\s*|(?<own>^\t|T\) \{ ))?\w+\.Skip(?:f|Now)?\(/gm,li=/^(Test(?!Main$)|Fuzz)/,ui=/\/\/.*output:/i,di={testSource:{files:/\.go$/,scan:function(e,t){return t.endsWith(`_test.go`)?e.replace(ai,e=>e.startsWith(`/`)?``:`""`).split(oi).flatMap(e=>{let t=si.exec(e)?.[1];return t?{title:t,isSuite:!1,guard:function(e){let t=[...e.matchAll(ci)].map(({groups:e={}})=>e.own?``:e.condition);return t.length===0||t.includes(void 0)?void 0:t.join(` `)}(e)}:[]}):[]},skipConditions:{neutralNames:[`true`,`false`,`nil`,`int`,`os`,`runtime`,`testing`]},isReported:function({titles:[e=``],line:t,lastLine:n},r){return e.startsWith(`Example`)?r.slice(t-1,n).some(e=>ui.test(e)):li.test(e)},loadErrors:{missingModule:[/(?:no required module provides package|no non-test Go files in) ([^\s;]+)/g,/package (\S+) is not in (?:std|GOROOT)/g],missingName:[/(?:undefined:|has no field or method|unknown field|arguments in call to) (?:\w+\.)*(\w+)/g]}}};var ea=/* @__PURE__ */ e.n({EXECUTION:()=>aa});const ta=/@Test\b/,na=/@(Disabled|Ignore)\b/,ra=/@(RepeatedTest|TestFactory|TestTemplate)\b/,ia=/(?<=@DisplayName\(\s*")[^"\\]*/,L=/\.(java|kt)$/,aa={testSource:{files:L,scan:e=>ri(e,e=>ta.test(e),e=>na.test(e)),exportsCode:()=>!0,fixedPartsOfTitle:function({titles:e,line:t,lastLine:n,parameterised:r},i){let a=i.slice(t-1,n).join(`
`);return r||ra.test(a)?[]:ia.exec(a)??e.at(-1)?.split(`_`)??[]},loadErrors:{missingModule:[/package (\S+) does not exist/g],missingName:[/symbol: +(?:method|class|variable) (\w+)/g]}}},oa=[String.raw`(?<![\w.$])(?<callee>x?(?:it|test|specify|describe|context|suite))`,String.raw`(?<marks>(?:\.(?:skip|todo|only|concurrent|sequential|failing|fails))*)`,String.raw`(?:\.(?:skipIf|runIf)\((?<condition>[^()\n]*)\))?`,String.raw`\(\s*(?<title>${F})\s*(?:(?<withoutBody>\))|,\s*(?<options>\{[^{}]*\})?)`].join(``),sa=RegExp(`${I}|${oa}|${F}`,`g`),ca=/^`.*\$\{|\\[^'"`\\]|\n/s,la=/\b(?:skip|todo)\s*:\s*((?:'[^']*'|"[^"]*"|[^,}])*)/,ua=/describe|context|suite/,da=/(?:\brequire\(|\bimport\(|\bfrom |\bimport )\s*['"]([^'"]+)/g,eo=/require\((?!['"])/;async function to(e,t){let{conditions:n,file:r,depth:i}=t;if(!e.startsWith(`.`)||i>6)return(0,o.isBuiltin)(e);let a=s.posix.join(s.posix.dirname(r),e);for(let e of[a,`${a}.js`,`${a}.ts`]){let t=await n.tree.text(e);if(t!==void 0)return n.isChanged(e)||eo.test(t)?!1:no(t,{conditions:n,file:e,depth:i+1})}return!1}async function no(e,t){let n=[...e.matchAll(da)].map(([,e=``])=>to(e,t));return n.length===0&&!e.includes(`
`)?!1:(await Promise.all(n)).every(Boolean)}const ro={neutralNames:[`true`,`false`,`null`,`undefined`,`typeof`,`in`,`Number`,`parseInt`,`process`,`os`],async isFixedImport(e,t,n){let r=`^(?:import|const|var|let) [^=;]*?${E(e)}[^=;]*?(?:from |= require\\()'?"?.*`,[i]=RegExp(r,`m`).exec(t)??[];if(i)return D(e,t).length<=1&&no(i,n)}};var io=/* @__PURE__ */ e.n({EXECUTION:()=>ts});const ao=/\b([xf]?it|x?test|x?specify)\s*[.(]/,oo=/^(module\.)?exports\b|^export /m,so=/(?<=\b(?:require|import|from)\s*\(?\s*['"])\.[^'"\n]*/g,co=/(?<=(?:^|\+)\s*['"])[^'"]*/g,lo=/\$\{[^}]*\}|%[a-z#$]|\$[\w.#]+/,uo=/\.(?:[cm]?tsx?|jsx)$/,es=/\.[cm]?js$/,R=/\.[cm]?[jt]sx?$/,ts={testSource:{files:R,scan:function(e){return[...e.matchAll(sa)].flatMap(({groups:e})=>{let{callee:t,marks:n=``,condition:r,title:i=``,withoutBody:a,options:o=``}=e??{};if(!t||ca.test(i))return[];let s=t.startsWith(`x`)||n.includes(`skip`)||n.includes(`todo`)||a;return{title:i.slice(1,-1).replace(/\\(.)/g,`$1`),isSuite:ua.test(t),guard:s?``:r??la.exec(o)?.[1]}})},skipConditions:ro,exportsCode:e=>oo.test(e),isReported:({line:e},t)=>ao.test(t[e-1]??``),fixedPartsOfTitle:function({parameterised:e,titles:t}){if(!e)return;let n=t.at(-1)??``;return(n.includes(`+`)?n.match(co):null)??n.split(lo)},importsOf:function(e,t){return(t.match(so)??[]).map(t=>s.posix.join(e,`..`,t).replace(R,``))},isCompiledFrom:function(e,t){if(!uo.test(e)||!es.test(t))return!1;let n=T(e).replace(/^[^/]*\//,``);return`/${T(t)}`.endsWith(`/${n}`)},loadErrors:{missingModule:[/Cannot find (?:module|package) '([^']+)'/g,/Failed to (?:load url|resolve import) "?([^\s"]+)/g],missingName:[/(?:export named|Named export|no exported member(?: named)?) '([\w$]+)'/g,/Property '([\w$]+)' does not exist/g,/([\w$]+)\)? is not a (?:function|constructor)/g],filesOfModule:e=>[`.js`,`.ts`,`.tsx`].map(t=>e.replace(/\.js$/,``)+t)}}};var ns=/* @__PURE__ */ e.n({EXECUTION:()=>ls});const rs=/("""|''').*?(\1|$)/gs,is=/^(?=(?:class|def|async def|if|try|for|with)\b)/m,as=/^@.*fixture/m,os=/^class (Test|.*TestCase)/,ss=/(?<!fixture.{0,200}\n)^(?: {4}|\t)(?:async )?def (test\w*)/gm,cs=/^(?:async )?def (test\w*)/g,z=/\.py$/,ls={testSource:{files:z,scan:function(e){let t=e.replace(rs,`""`).split(is);return t.flatMap((e,n)=>as.test(t[n-1]??``)?[]:[...e.matchAll(os.test(e)?ss:cs)].map(([,e=``])=>({title:e,isSuite:!1})))},skipConditions:{neutralNames:[`True`,`False`,`None`,`not`,`and`,`or`,`is`,`in`,`if`,`else`,`hasattr`,`getattr`,`int`,`sys`,`os`,`platform`,`shutil`,`sysconfig`,`pytest`,`unittest`],async isFixedImport(e,t,{conditions:n,depth:r}){let i=`^from \\.*([\\w.]+) import (?:\\([^)]*|.*)${E(e)}(?! as)`,a=RegExp(i,`m`).exec(t)?.[1];if(!a)return;if(D(e,t).length>0)return!1;let o=`/${a.replaceAll(`.`,`/`)}.py`,[s,c]=(await n.tree.list()).filter(({path:e})=>`/${e}`.endsWith(o));return!s||c||n.isChanged(s.path)?!1:n.isFixed(e,s.path,r)}},supportFiles:/(^|\/)(conftest|__init__)\.py$/,needsTaskInterpreter:!0,loadErrors:{missingModule:[/No module named '([\w.]+)'/g],missingName:[/(?:cannot import name|has no attribute) '([\w$]+)'/g],filesOfModule:e=>[`${e}.py`]}}};var us=/* @__PURE__ */ e.n({EXECUTION:()=>ec});const ds=/[[:]test\b/,ec={testSource:{files:/\.rs$/,scan:e=>ri(e,e=>ds.test(e)&&!e.includes(`cfg`),e=>e.includes(`#[ignore`)),exportsCode:()=>!0,testTargets:/(^|\/)tests\/[^/]+\.rs$/,loadErrors:{missingModule:[],missingName:[/(?:unresolved imports?|could not find|cannot find [\w ,]+?|no [\w ]+? named|no field) `(?:\w+::)*(\w+)`/g,/this (?:function|method) takes \d+ arguments? [\s\S]{0,2000}?\bfn (\w+)/g]}}},tc=RegExp([String.raw`#\[cfg\((?:all\()?test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\S* )?mod (?<module>\w+)\s*\{`,String.raw`//.*|/\*[^]*?(?:\*/|$)`,String.raw`\bb?r(?<fence>#*)"[^]*?(?:"\k<fence>|$)|"(?:[^"\\]+|\\[^])*"?|'(?:\\?.|\\u\{\w+\})'`,`[{}]`].join(`|`),`g`);function nc(e){let t=/* @__PURE__ */ new Map,n;for(let{0:r,index:i,groups:a}of e.matchAll(tc)){if(a?.module&&(n??={name:a.module,start:i,depth:0}),!n||((r===`{`||a?.module)&&n.depth++,r===`}`&&n.depth--,n.depth>0))continue;let o=t.has(n.name)?`${n.name} ${t.size}`:n.name;t.set(o,e.slice(n.start,i+1)),n=void 0}return t}var rc=`# The \`runner\` setting applies to \`cargo run\` too. Cargo puts a hash in the name of a test binary and of no program that
# it runs, wherever it keeps them. rustdoc reports on its own binaries.
is_test_binary() {
  [ "\${1##*/}" != rust_out ] || return 1
  [ -n "$AGENT_GATE_LAUNCH" ] || expr "$1" : '.*-[0-9a-f]\\{16\\}$' >/dev/null
}

only_lists_tests() {
  case " $* " in *" --list "*) true ;; *) false ;; esac
}

# Leaves out the options with which the binary would not name each test on a line of its own.
run_binary() {
  for _argument; do
    shift
    case $_argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$_argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$_binary" "$@"
}
`;const ic={ok:`passed`,FAILED:`failed`,ignored:`skipped`},ac=/^test (\S+)(?: - should panic)? \.\.\. /,oc=/(ok|FAILED|ignored)(?:, .*)?$/,sc=/^test (\S+\.rs) - (.*?) ?\(line (\d+)\)(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/gm;function B(e,t,n){let r=ic[n];return{runner:`cargo`,file:e,name:t,status:r,guard:r===`skipped`?``:void 0}}function cc({folder:e,binary:n}){let r=(0,s.basename)(n).replace(/-[0-9a-f]+$/,``),i=t.g((0,s.join)(e,`tests`)).find(e=>e.replace(/\.rs$/,``).replaceAll(`-`,`_`)===r);if(i?.endsWith(`.rs`))return()=>(0,s.join)(e,`tests`,i);let o=i?(0,s.join)(e,`tests`,i):(0,s.join)(e,`src`);return e=>[...e.map((t,n)=>(0,s.join)(...e.slice(0,e.length-n))).flatMap(e=>[`${e}.rs`,(0,s.join)(e,`mod.rs`)]),`lib.rs`,`main.rs`].map(e=>(0,s.join)(o,e)).find(e=>(0,a.existsSync)(e))}function lc(e){let t=[],n;for(let r of e.split(`
`)){let[e=``,i=n]=ac.exec(r)??[],a=i&&oc.exec(r.slice(e.length))?.[1];i&&a&&t.push([i,a]),n=a?void 0:i}return t}const uc=process.arch===`arm64`?`aarch64`:`x86_64`,dc=[`unknown-linux-gnu`,`unknown-linux-musl`,`apple-darwin`].map(e=>`${uc}-${e}`),el=/^(?!.*\b(not|any)\().*(wasm|target_os\s*=\s*\\?"none)/;function tl(e){let t=``;return e.split(`
`).some(e=>{if(/^\s*\[/.test(e)&&(t=e),!/^[^#]*\brunner\s*=/.test(e))return!1;let n=t+e.slice(0,e.lastIndexOf(`runner`));return n.includes(`cfg(`)?!el.test(n):dc.some(e=>n.includes(e))})}function nl(e,n,r){let i=e.CARGO_HOME??(0,s.join)((0,c.homedir)(),`.cargo`),a=[`config.toml`,`config`].flatMap(e=>[t.x(n,(0,s.join)(`.cargo`,e))??``,t.b((0,s.join)(i,e))??``]);return/\s/.test(r)||a.some(tl)?{}:Object.fromEntries(dc.map(e=>[`CARGO_TARGET_${e.toUpperCase().replaceAll(`-`,`_`)}_RUNNER`,r]))}var rl=/* @__PURE__ */ e.n({EXECUTION:()=>ll});const il=`cargo-test`,al=/^ +Running (unittests |tests[\\/])\S+ \(.*\)$/m,ol=/^ +Doc-tests |no targets matched/m,sl="its test binaries did not pass through the gate's wrapper, as happens with a `runner` of your own, with another `--target`, in a container and on Windows",cl=/(?:^|\/)tests\/([^/]+?)(?:\.rs|\/main\.rs)$/,ll={probe:{files:()=>({[il]:or(`cargo`,rc)}),shim:{name:`cargo`,programs:[`cargo`],script:`# Records each \`cargo test\`, so that the gate notices one whose binaries do not pass through its wrapper.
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
export AGENT_GATE_LAUNCH=$$
`},env:function({env:e,root:t,probeFolder:n}){if(process.platform===`win32`)return{};let r=Object.entries(nl(e,t,(0,s.join)(n,il)));return Object.fromEntries(r.filter(([t])=>!(t in e)))}},resultReader:{readLog:function(e){let t=e.lines.join(`
`),n=cc(e),[r=``,...i]=t.split(/^(?:failures|successes):$/m),a=new Map(i.flatMap(e=>e.split(/^---- /m)).map(e=>[e.split(` `,1)[0],e.replace(/.*\n/,``)])),o=lc(r).map(([e,t])=>{let r=e.split(`::`),i=t===`FAILED`?a.get(e)?.trim().split(`
`,20).join(`
`):void 0;return{...B(n(r.slice(0,-1)),r.join(` > `),t),message:i}});e.exitCode!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({...B(n([]),``,`FAILED`),message:e.lines.slice(-20).join(`
`)});let s=/^running \d+ tests?$/m.test(t)&&!/^test result: /m.test(t)?[`The tests in ${n([])??e.folder} stopped before all had run.`]:[];return{tests:o,filtered:/ [1-9]\d* filtered out;/.test(t)?o.flatMap(({file:e})=>e?{file:e}:[]):[],runners:[`cargo`],unfinished:s}},readOutput:function(e){let t=(e.includes(` Doc-tests `)?[...e.matchAll(sc)]:[]).map(([,e,t,n,r=``])=>({...B(e,`${t||`crate`} (documentation)`,r),line:Number(n)}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}},findRunsWithoutResults:function(e){let{launches:t,loggedLaunches:n,hasRecordedRuns:r,hasBinaryLogs:i,output:a}=e,o=al.test(a);return t.length===0?o&&!r&&!i?[{runner:`cargo`,cause:sl}]:[]:!o&&ol.test(a)?[]:t.filter(({pid:e})=>!n.includes(`${e}`)).map(({runner:e,version:t})=>({runner:e,version:t,cause:sl}))}},selector:{call:/(^| )cargo( \+\S+)? t(est)?(?= |$)/,files:/\.rs$/,filterOptions:[`--test`,`--bin`,`--example`,`--bench`,`--skip`],filterSwitches:[`--lib`,`--bins`,`--tests`,`--doc`,`--examples`,`--benches`,`--all-targets`,`--exact`,`--ignored`],otherSwitches:/^(-[qvr]+|--(quiet|verbose|release|workspace|all|all-features|no-.*|locked|offline|frozen|nocapture))$/,select:function({paths:e}){let t=e.map(e=>cl.exec(e)?.[1]);return t.includes(void 0)?[`--tests`]:t.map(e=>`--test=${e}`)},selectsFirst:!0,directCommand:{projectFiles:[`Cargo.toml`],commandFor:()=>({command:`cargo test`})}},inlineTests:{files:/\.rs$/,enabling:/#\[[\w:]*(test|case).*|#!?\[(cfg|path|doc *=).*|\bmod \w+;|```.*/g,disabling:/#!?\[(cfg(?!\(test\))|ignore|path).*|\/\*/g,restore:{withEarlierTests:function(e,t){let n=nc(e),r=t;for(let[e,i]of nc(t))r=r.replace(i,()=>n.get(e)??i);return r},compileError:/^error: could not compile/m}}};var ul=/* @__PURE__ */ e.n({EXECUTION:()=>dl});const dl={isolation:{removed:[`COVERAGE_FILE`]}};var eu=`# \`-exec\` applies to \`go run\` too.
is_test_binary() {
  case $1 in *.test) true ;; *) false ;; esac
}

only_lists_tests() {
  case " $* " in *" -test.list"*) true ;; *) false ;; esac
}

run_binary() {
  "$_binary" -test.v=true "$@" 2>&1
}
`;const tu={PASS:`passed`,FAIL:`failed`,SKIP:`skipped`},nu=/--- (PASS|FAIL|SKIP): (\S+) \(\d+\.\d+s\)$/;function ru(e){let n=/* @__PURE__ */ new Map;for(let r of t.g(e).filter(e=>e.endsWith(`_test.go`))){let i=(0,s.join)(e,r);for(let[a,o]of(t.x(e,r)??``).split(`
`).entries()){let e=/^func (\w+)\(/.exec(o)?.[1];e&&n.set(e,{file:i,line:a+1})}}return n}function iu(e){return/_(windows|darwin|linux|\w+bsd|js|wasm|arm64|amd64)_test\.go$/.test(e)||/^\/\/go:build/m.test(t.x((0,s.dirname)(e),e)??``)}function au(e,t){let[,n=``]=/-test\.run=([^\s/]*)/.exec(t)??[],[,r]=/-test\.skip=([^\s/]+)(?!\S)/.exec(t)??[];try{return!RegExp(n).test(e)||r!==void 0&&RegExp(r).test(e)}catch{return!1}}var ou=/* @__PURE__ */ e.n({EXECUTION:()=>du});const su=`go-test`,cu=/\/go['"]? +test\b/,lu=/^ok {2}\t\S+\t(\d+\.\d+s|\(cached\))|"Output":"ok {2}\\t/m,uu=e=>e.flatMap(e=>[`-${e}`,`--${e}`]),du={probe:{files:()=>({[su]:or(`go`,eu)}),shim:{name:`go`,programs:[`go`],script:`# Sets the flag for this call alone: Makefiles hand $(GOFLAGS) to \`go build\`, which refuses it.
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
`},env:function({env:{GOFLAGS:e=``},command:t,probeFolder:n}){if(process.platform===`win32`||!cu.test(t)||e.includes(`-exec=`))return{};let r=(0,s.join)(n,su);return{GOFLAGS:`${e} ${/\s/.test(r)?`'-exec="${r}"'`:`-exec=${r}`}`}}},resultReader:{readLog:function({folder:e,args:t,lines:n,exitCode:r}){let i=ru(e),a=/* @__PURE__ */ new Map,o=[],s=n.findLast(e=>e===`PASS`||e===`FAIL`),c=s===`PASS`&&r===0,l=(e,t)=>{let n=e.split(`/`),r=t===`failed`?a.get(e)?.slice(0,20).join(`
`):void 0;c&&t===`failed`||o.push({runner:`go`,...i.get(n[0]??``),name:n.join(` > `),status:t,message:r}),a.delete(e)},u=``;for(let e of n){let[,t,n=``]=/^=== (RUN|CONT|NAME) +(\S*)$/.exec(e)??[],[,r,i=``]=nu.exec(e)??[];t&&(u=n),t===`RUN`?a.set(n,[]):r&&a.has(i)?l(i,tu[r]):t||a.get(u)?.push(e.trim())}let d=new Set(o.map(({file:e})=>e)),f=new Set([...i].flatMap(([e,{file:t}])=>e.startsWith(`Test`)&&!d.has(t)?t:[]));for(let e of[...f].filter(e=>!iu(e)))o.push({runner:`go`,file:e,name:``,status:`passed`});let p=a.size===0&&s!==void 0;return r!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({runner:`go`,file:e,name:``,status:`failed`,message:n.slice(-20).join(`
`)}),{tests:o,filtered:[...i].flatMap(([e,{file:n}])=>au(e,t)?{file:n,title:e}:[]),runners:[`go`],unfinished:p?[]:[`The tests in ${e} stopped before all had run.`]}},readOutput:function(e){let t=[...e.matchAll(/^FAIL\t(\S+) \[((?:build|setup) failed)\]$/gm)].map(([,e=``,t])=>({runner:`go`,name:``,status:`failed`,message:`${e}: ${t}`}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}},findRunsWithoutResults:function(e){let{launches:t,loggedLaunches:n,hasRecordedRuns:r,output:i}=e;if(n.length>0||!lu.test(i))return[];let[a]=t;return!a&&r?[]:[{runner:`go`,version:a?.version,cause:`its test binaries did not pass through the gate's wrapper, as happens when go is not called through PATH, in a container and on Windows`}]}},selector:{call:/(^| )go test(?= |$)/,files:/_test\.go$/,filterOptions:uu([`run`,`skip`,`bench`,`fuzz`]),filterSwitches:uu([`short`,`failfast`]),otherSwitches:/^--?(v|race|cover|json|x)$/,select:function(e){let t=new Set(P(e).map(e=>s.posix.dirname(e))),n=[...new Set(e.titles)];return n.length>0?[...t,`-run=^(${n.join(`|`)})$`]:[...t]},selectsFirst:!0,directCommand:{projectFiles:[`go.mod`],commandFor:()=>({command:`go test`})}}};var ed=/* @__PURE__ */ e.n({EXECUTION:()=>td});const td={selector:{call:/(^| )gradlew?( \S+)* \S*test(?= |$)/,files:L,filterOptions:[`--tests`],filterSwitches:[`--fail-fast`],select:function({paths:e}){return[...e.flatMap(e=>[`--tests`,s.posix.parse(e).name]),`--no-daemon`,`--no-build-cache`]},selectsFirst:!0}};function V(e,t){return{files:()=>t,manifest:{file:`node-runners`,lines:[e]}}}function H(e,t,n){return{projectFiles:[`package.json`],commandFor({source:r,manifests:i}){let a=n?.test(r);return a||i.includes(`"${e}`)?{command:`npx --no -- ${t}`,isCertain:a}:void 0}}}var nd=/* @__PURE__ */ e.n({EXECUTION:()=>rd});const rd={probe:V(`jest-entry.cjs`,{"jest-entry.cjs":`const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\\\/]jest(?:-cli)?)[\\\\/]bin[\\\\/]jest\\.[cm]?js$/;
const informationFlags = [
  ...['--version', '-v', '--help', '-h', '--init'],
  ...['--clearCache', '--showConfig', '--listTests', '--collectTests'],
];

exports.id = 'jest';
exports.launch = () => launchOfPackage(PROGRAM, { informationFlags });
// Programs such as react-scripts load jest as a library.
exports.attach = () => require('./jest.cjs').watch();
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
`}),selector:{call:/(^| )(jest(\.js)?|react-scripts test)(?= |$)/,files:R,filterOptions:[`-t`,`--testNamePattern`,`--testPathPattern`,`--testPathPatterns`,`--testPathIgnorePatterns`,`--shard`,`--changedSince`],filterSwitches:[`-o`,`--onlyChanged`,`--onlyFailures`,`--lastCommit`,`--findRelatedTests`,`--runTestsByPath`,`-b`,`--bail`],otherSwitches:/^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit))$/,select:e=>[`--runTestsByPath`,...P(e)],directCommand:H(`jest`,`jest`)}};var id=/* @__PURE__ */ e.n({EXECUTION:()=>ad});const ad={selector:{call:/(^| )mvnw?( \S+)* (test|verify|package|install)(?= |$)/,files:L,filterSwitches:[`-Dtest`,`-Dgroups`,`-DexcludedGroups`],select:function({paths:e}){return[`-Dtest=${e.map(e=>`${s.posix.parse(e).name}*`).join(`,`)}`,`-Dsurefire.failIfNoSpecifiedTests=false`]}}};var od=/* @__PURE__ */ e.n({EXECUTION:()=>sd});const sd={probe:V(`mocha-entry.cjs`,{"mocha-entry.cjs":`// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\\\/]mocha)[\\\\/](bin[\\\\/]_?mocha(\\.[cm]?js)?|lib[\\\\/]cli[\\\\/]cli\\.[cm]?js)$/;
const USAGE = {
  informationFlags: ['--version', '-V', '--help', '-h', '--list-reporters', '--list-interfaces'],
  otherCommands: ['init'],
};

exports.id = 'mocha';
exports.launch = () => launchOfPackage(PROGRAM, USAGE);
exports.attach = (launch) => {
  if (launch) require('./mocha.cjs').watchLoading();
};
// Programs such as Hardhat load mocha as a library.
exports.onNewEmitter = (emitter) => {
  const constants = emitter.constructor && emitter.constructor.constants;
  if (constants && constants.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(emitter);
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
`}),selector:{call:/(^| )_?mocha(\.js)?(?= |$)/,files:R,filterOptions:[`-g`,`--grep`,`-f`,`--fgrep`,`--ignore`,`--exclude`,`--spec`],filterSwitches:[`-i`,`--invert`,`-b`,`--bail`],otherSwitches:/^(-p|--(check-leaks|recursive|exit|parallel|forbid-.*|no-.*))$/,select:P,directCommand:H(`mocha`,`mocha`)}};var cd=/* @__PURE__ */ e.n({EXECUTION:()=>ud});const ld=/['"]node:test['"]/,ud={probe:{...V(`node-test-entry.cjs`,{"node-test-entry.cjs":`// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
exports.id = 'node:test';
exports.launch = () => (process.execArgv.includes('--test') ? { version: process.versions.node } : undefined);
exports.attach = () => {
  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
};
exports.onNewEmitter = (emitter) => {
  const isStream = emitter.constructor && emitter.constructor.name === 'TestsStream';
  if (isStream) require('./node-test.cjs').watchStream(emitter);
};
exports.attachToTestFile = () => {
  if (process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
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
`}),shim:{name:`node`,programs:[],script:`[ -n "$_isolated" ] && has "$*" --test || return 0
record node:test "$(node --version)" unwatched "Node's permission model keeps the gate's probe out"
unset AGENT_GATE_RESULTS
`}},selector:{call:/(^| )(node|tsx)( \S+)*? --test(?= |$)/,files:R,filterOptions:[`--test-name-pattern`,`--test-skip-pattern`,`--test-shard`],filterSwitches:[`--test-only`],otherSwitches:/^--(experimental-(test|strip|vm)-.*|no-.*|enable-.*|test-force-exit)$/,select:P,directCommand:{projectFiles:[`package.json`],commandFor:({source:e})=>ld.test(e)?{command:`node --test`,isCertain:!0}:void 0}}};function dd(){return process.platform===`darwin`?(0,s.join)((0,c.homedir)(),`Library`,`Caches`):process.env.XDG_CACHE_HOME||process.env.LOCALAPPDATA||(0,s.join)((0,c.homedir)(),`.cache`)}function ef(e,t){let n=(0,s.join)(dd(),t);return!process.env[e]&&(0,a.existsSync)(n)?{[e]:n}:{}}var tf=/* @__PURE__ */ e.n({EXECUTION:()=>nf});const nf={isolation:{prepare:()=>ef(`PLAYWRIGHT_BROWSERS_PATH`,`ms-playwright`)}},rf=[`.venv/bin/python`,`venv/bin/python`],af={files:/\.(py|rst|txt|md)$/,enabling:/>>> /g};function of(e){let t=e=>`exec(compile(${JSON.stringify(e)}, "<agent-gate>", "exec"))
`;return Object.fromEntries(Object.entries(e).map(([e,n])=>[`python/${e}.py`,t(n)]))}function sf({id:e,modules:t,entryModule:n,watchedModules:r=[],programs:i=[]}){return{files:()=>of(t),manifest:{file:`python/runners`,lines:[`attach ${e} ${n}`,...r.map(e=>`found ${e} ${n}`)]},shim:{name:`python`,programs:i,script:`record_if_isolated ${e} "$@"`}}}function cf(e,t){return{projectFiles:[`pyproject.toml`,`setup.py`],commandFor({root:r,source:i}){if(!t(i))return;let o=rf.map(e=>`${r}/${e}`).find(a.existsSync),s=process.platform===`win32`?`python`:`python3`;return{command:`${o?n.$(o):s} -m ${e}`}}}}function lf(e){return/\bTestCase\b/.test(e)&&!/\bpytest\b|^def test/m.test(e)}var uf=/* @__PURE__ */ e.n({EXECUTION:()=>df});const df={probe:sf({id:`pytest`,modules:{agent_gate_pytest:`"""A pytest plugin, loaded through PYTEST_PLUGINS, so the user's own options and reporters stay as they are.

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
`,agent_gate_pytest_start:`"""Names the plugin in PYTEST_PLUGINS, from the moment pytest is started until it has read the variable.

Left in the environment, it would stop any pytest that cannot import the plugin, such as one with another PYTHONPATH.
"""
import functools
import os
import sys

import agent_gate_record as record

PLUGIN = "agent_gate_pytest"
PROGRAMS = ("pytest", "py.test", "pytest-3", "py.test-3", "pytest.exe", "py.test.exe")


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


def found(name):
    """\`python -m pytest\` looks up \`pytest.__main__\`. The \`pytest\` program imports one of pytest's two packages."""
    if name == "pytest.__main__" or os.path.basename(getattr(sys, "argv", [""])[0]) in PROGRAMS:
        launch()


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
`},entryModule:`agent_gate_pytest_start`,watchedModules:[`pytest`,`_pytest`,`pytest.__main__`],programs:[`pytest`]}),selector:{call:/(^| )py\.?test(-3)?(?= |$)/,files:z,filterOptions:[`-k`,`-m`,`--deselect`,`--ignore`,`--ignore-glob`],filterSwitches:[`--lf`,`--last-failed`,`--sw`,`--stepwise`,`--pyargs`],otherSwitches:/^(-[qvsxl]+|--(quiet|verbose|strict-.*|no-.*))$/,select:e=>[`-k`,``,`-m`,``,`--maxfail=0`,...P(e)],directCommand:cf(`pytest`,e=>!lf(e))},inlineTests:af};var ep=/* @__PURE__ */ e.n({EXECUTION:()=>tp});const tp={probe:sf({id:`unittest`,modules:{agent_gate_unittest:`"""Listens to the public methods of unittest.TestResult, which the results of its runners, and Django's, build on.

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
`},entryModule:`agent_gate_unittest`}),selector:{call:/ -m unittest(?= |$)/,files:z,filterOptions:[`-k`,`-s`,`--start-directory`,`-p`,`--pattern`,`-t`,`--top-level-directory`],filterSwitches:[`-f`,`--failfast`],otherSwitches:/^(-[vqbc]+|--(verbose|quiet|buffer|catch|locals))$/,select:P,directCommand:cf(`unittest`,lf)},inlineTests:af};var np=/* @__PURE__ */ e.n({EXECUTION:()=>rp});const rp={probe:V(`vitest-entry.cjs`,{"vitest-entry.cjs":`const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\\\/]vitest)[\\\\/](vitest\\.m?js|dist[\\\\/]cli\\.m?js)$/;
const USAGE = {
  informationFlags: ['--version', '-v', '--help', '-h', '--clearCache', '--listTags'],
  testCommands: ['run', 'watch', 'dev', 'related'],
  otherCommands: ['list', 'bench', 'init', 'doctor', 'complete'],
};

exports.id = 'vitest';
exports.launch = () => launchOfPackage(PROGRAM, USAGE);
exports.attach = (launch) => {
  if (launch) require('./vitest.cjs').watch(launch);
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
`}),selector:{call:/(^| )vitest(\.mjs)?( run)?(?= |$)/,files:R,filterOptions:[`-t`,`--testNamePattern`,`--shard`,`--dir`,`--exclude`,`--bail`],filterSwitches:[`--changed`],otherSwitches:/^--(run|coverage|globals|no-.*)$/,select:P,directCommand:H(`vitest`,`vitest run`,/from ['"]vitest['"]/)},inlineTests:{files:R,enabling:/.*import\.meta\.vitest.*|^\s+(it|test)[.(].*/gm}},ip=/\.(rlib|rmeta|so|dylib)$/,ap={recursive:!0,preserveTimestamps:!0,mode:a.constants.COPYFILE_FICLONE};function op(e,n,r){let i=r.CARGO_HOME??(0,s.join)((0,c.homedir)(),`.cargo`);return[`config.toml`,`config`].flatMap(e=>[t.x(n,(0,s.join)(`.cargo`,e)),t.b((0,s.join)(i,e))]).some((t=``)=>RegExp(`^[^#\\n]*\\b${e}\\s*=`,`m`).test(t))}function sp(e){let t=e.split(`[[package]]`).map(e=>({name:/^name = "(.*)"/m.exec(e)?.[1]??``,isOwn:!/^source = /m.test(e)})),n=new Set(t.filter(({isOwn:e})=>e).map(({name:e})=>e));return new Set(t.map(({name:e})=>e).filter(e=>!n.has(e)))}function cp(e){return/-([0-9a-f]{16})(\.|$)/.exec(e)?.[1]}function lp(e,n,r){let i=t.g((0,s.join)(e,`.fingerprint`)).filter(e=>r.has(e.replace(/-\w+$/,``))),o=new Set(i.map(cp));for(let r of i.length>0?[`.fingerprint`,`build`,`deps`]:[]){(0,a.mkdirSync)((0,s.join)(n,r),{recursive:!0});for(let i of t.g((0,s.join)(e,r)).filter(e=>o.has(cp(e)))){let[t,o]=[(0,s.join)(e,r,i),(0,s.join)(n,r,i)];ip.test(i)&&process.platform!==`win32`?(0,a.symlinkSync)(t,o):(0,a.cpSync)(t,o,ap)}}}const up={prepare:function(e,n){let{sourceRoot:r,checkout:i,ignored:o}=e;for(let t of N(e,e=>(0,s.basename)(e)===`Cargo.lock`))(0,a.cpSync)((0,s.join)(r,t),(0,s.join)(i,t));let c=new Map(o.filter(e=>(0,s.basename)(e)===`target`).map(e=>[e,e]));n.CARGO_TARGET_DIR&&(0,a.existsSync)((0,s.join)(i,`Cargo.toml`))&&c.set(`target`,n.CARGO_TARGET_DIR);for(let[e,n]of c){if(!t.h(i,e))continue;let a=sp(t.x(i,(0,s.join)((0,s.dirname)(e),`Cargo.lock`))??``),o=(0,s.resolve)(r,n);for(let n of t.g(o))lp((0,s.join)(o,n),(0,s.join)(i,e,n),a)}let l=(0,s.join)(i,`target`);return{env:{CARGO_TARGET_DIR:op(`target-dir`,i,n)?l:void 0,CARGO_BUILD_TARGET_DIR:void 0,CARGO_BUILD_BUILD_DIR:op(`build-dir`,i,n)?l:void 0}}}};var dp=/* @__PURE__ */ e.n({EXECUTION:()=>em});const em={dependencies:up,isolation:{prepare:({root:e})=>({CARGO_TARGET_DIR:(0,s.join)(e,`target`),CARGO_BUILD_BUILD_DIR:(0,s.join)(e,`target`),RUSTC_WRAPPER:``,CARGO_NET_OFFLINE:`true`})}},tm={cache:`.cache`,config:`.config`,data:`.local/share`,state:`.local/state`};function U(e,t){return t[`XDG_${e.toUpperCase()}_HOME`]||(0,s.join)((0,c.homedir)(),tm[e])}function W(e,t){return process.platform===`win32`?t.LOCALAPPDATA??(0,s.join)((0,c.homedir)(),`AppData/Local`):process.platform===`darwin`?(0,s.join)((0,c.homedir)(),`Library`,e===`cache`?`Caches`:`Application Support`):U(e,t)}function G(e){return e.replace(/^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/,()=>(0,c.homedir)())}function K(e){try{return et(t.b(e)??``)}catch(e){if(e instanceof p)return{};throw e}}function q(e,t){let n=e[t];return r.Ut(n)?n:{}}function J(e,t){let n=e[t];return typeof n==`string`?n:void 0}function Y(e,n,r=[]){(0,a.mkdirSync)(n,{recursive:!0});let i=/* @__PURE__ */ new Set([...t.g(n),...r]);for(let r of t.g(e).filter(e=>!i.has(e)))(0,a.symlinkSync)((0,s.join)(e,r),(0,s.join)(n,r),`junction`)}var nm=/* @__PURE__ */ e.n({EXECUTION:()=>rm});const rm={dependencies:{localFiles:/^deno\.lock$/,prepare({scratchFolder:e},t){let n=t.DENO_DIR||(0,s.join)(W(`cache`,t),`deno`),r=(0,s.dirname)(e).replace(/^(\w):/,`$1`);return{leftovers:[(0,s.join)(n,`gen/file`,r)]}}}},im=/^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/,am=/\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/,om=/\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/,sm=/\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/,cm=/(\.egg-info|\/_version\.py)$/,lm=/\.(cpython-[^/]*|abi3)\.so$|\.pyd$/,um=/* @__PURE__ */ new Set([`test`,`tests`,`vendor`,`_vendor`,`third_party`]),dm=[`.venv`,`venv`];function eh(e,n){return r=>{let[i,a]=im.exec(r)??[];if(i&&a){let r=a.endsWith(`.dist-info`)&&t.b((0,s.join)(e,i,`direct_url.json`));return am.test(a)||/"editable": ?true/.test(r||``)?`rewrite`:n}return/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(r)?`rewrite`:/^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(r)?`open`:n}}function th(e){return[...t.g((0,s.join)(e,`lib`)).map(e=>(0,s.join)(`lib`,e)),`Lib`].map(t=>(0,s.join)(e,t,`site-packages`)).filter(e=>(0,a.existsSync)(e))}function nh(e,n){let r=`import sys; sys.path.append(${JSON.stringify(n)}); import agent_gate_imports
`;for(let n of th(e).filter(n=>t.C(e,n))){let e=(0,s.join)(n,`zz-agent-gate.pth`);(0,a.rmSync)(e,{force:!0,recursive:!0}),(0,a.writeFileSync)(e,r)}}function X(e){return(0,a.existsSync)((0,s.join)(e,`pyvenv.cfg`))}function rh({sourceRoot:e,ignored:t}){return[...new Set(t.map(e=>e.replace(/\/pyvenv\.cfg$/,``)))].filter(t=>X((0,s.join)(e,t)))}function Z(e,t,n,r=`link-files`){X(t)&&(j(t,n,eh(t,sm.test(e.setup??``)?`open`:r),{...e,relocated:{from:t,to:n}}),nh(n,(0,s.join)(e.probeFolder,`python`)))}function ih(e,n){let r=e.originals.find(e=>(0,a.existsSync)((0,s.join)(e,n)));if(!r)return;let i=t.g((0,s.join)(r,n)).map(e=>(0,s.join)(n,e));for(let n of i.filter(n=>t.h(e.checkout,n)))Z(e,(0,s.join)(r,n),(0,s.join)(e.checkout,n))}const ah={searchPathVariables:[`PYTHONPATH`,`VIRTUAL_ENV`],isInstalledIn:e=>rh(e).length>0,activate:function(e,n,r){let i=oh(e,n);if(!i||!(/^include-system-site-packages *= *true/m.test(t.x(i,`pyvenv.cfg`)??``)||th(i).some(e=>(0,a.existsSync)((0,s.join)(e,`pytest`))))||r.VIRTUAL_ENV||(r.CONDA_DEFAULT_ENV??`base`)!==`base`)return{};let o=Object.keys(r).find(e=>e.toUpperCase()===`PATH`)??`PATH`,c=(0,s.join)(i,process.platform===`win32`?`Scripts`:`bin`);return{VIRTUAL_ENV:i,[o]:c+s.delimiter+r[o]}},prepare(e){let{checkout:n,sourceRoot:r,ignored:i,setup:o=``}=e,c=om.test(o)?[]:rh(e).filter(e=>t.m(n,e));for(let t of c)Z(e,(0,s.join)(r,t),(0,s.join)(n,t),`link`);for(let t of N(e,e=>cm.test(e)))(0,a.cpSync)((0,s.join)(r,t),(0,s.join)(n,t),{recursive:!0});return{environments:dm.flatMap(e=>c.filter(t=>s.posix.basename(t)===e)).map(e=>({path:(0,s.join)(n,e),project:s.posix.dirname(e)})),buildOutput:i.filter(e=>lm.test(e))}}};function oh({checkout:e,files:t},n){let r=n.find(({path:t})=>(0,s.dirname)(t)===e);if(r)return r.path;let[i,...a]=n;if(!(!i||a.length>0))return M({files:t},`pyproject.toml`,`Pipfile`).every(e=>e===i.project)?i.path:void 0}var sh=/* @__PURE__ */ e.n({EXECUTION:()=>dh});const ch=[`direnv.toml`,`config.toml`];function lh(e,t){let n=e[t];return Array.isArray(n)?n.map(e=>G(String(e))):[]}function uh(e,t,n,r){let i=(t,n)=>{let i=(0,u.createHash)(`sha256`).update(`${e}
`).update(n).digest(`hex`);return(0,a.existsSync)((0,s.join)(U(`data`,r),`direnv`,t,i))};return i(`deny`,``)?!1:lh(n,`prefix`).some(t=>e.startsWith(t))||lh(n,`exact`).some(t=>t===e||t===(0,s.dirname)(e))||i(`allow`,t)}const dh={dependencies:{localFiles:/^\.envrc(\.local)?$/,prepare(e,n){let{checkout:r,current:i}=e,o=M({files:[...e.files,...i.ignored]},`.envrc`);if(o.length===0)return{};for(let t of o)ih(e,(0,s.join)(t,`.direnv`));let c=n.DIRENV_CONFIG||(0,s.join)(U(`config`,n),`direnv`),l=ch.map(e=>(0,s.join)(c,e)).find(a.existsSync),u=l?K(l):{},d=q(u,`whitelist`),f=o.map(e=>(0,s.join)(e,`.envrc`)).filter(e=>{let a=t.C(r,e)&&t.v((0,s.join)(r,e));return a&&uh((0,s.join)(i.sourceRoot,e),a,d,n)}),p=[...lh(d,`exact`),...f.map(e=>(0,s.join)(r,e))],m=(0,s.join)(e.scratchFolder,`direnv`);return Y(c,m,ch),(0,a.writeFileSync)((0,s.join)(m,`direnv.toml`),C({...u,whitelist:{...d,exact:p}})),{env:{DIRENV_CONFIG:m}}}}};var eg=/* @__PURE__ */ e.n({EXECUTION:()=>ng});const tg=/^[0-9a-f]{2}$/,ng={isolation:{redirected:[`GOCACHE`,`GOTMPDIR`],removed:[`GOCOVERDIR`,`GOCACHEPROG`],prepare:function({folder:e,paths:n}){if(process.platform===`win32`||!n.some(e=>e.endsWith(`.go`)))return{};let r=process.env.GOCACHE||(0,s.join)(dd(),`go-build`),i=(0,s.join)(e,`gocache`);for(let e of t.g(r).filter(e=>tg.test(e))){(0,a.mkdirSync)((0,s.join)(i,e));for(let n of t.g((0,s.join)(r,e)))(0,a.symlinkSync)((0,s.join)(r,e,n),(0,s.join)(i,e,n))}return{}}}};var rg=/* @__PURE__ */ e.n({EXECUTION:()=>sg});const ig=/^(gradle\.properties|init\.|jdks|wrapper)/,ag=/^(jdks|wrapper(\/[^/]+){0,3})$/,og=e=>e.endsWith(`.lck`)||!ig.test(e)?`skip`:ag.test(e)?`open`:`link`,sg={isolation:{prepare:function({folder:e,paths:t}){if(!t.some(e=>L.test(e)))return{};let n=process.env.GRADLE_USER_HOME||(0,s.join)((0,c.homedir)(),`.gradle`),r=(0,s.join)(e,`gradle`);return(0,a.existsSync)(n)?(j(n,r,og,{originals:[],checkout:r}),{GRADLE_USER_HOME:r,GRADLE_RO_DEP_CACHE:process.env.GRADLE_RO_DEP_CACHE??(0,s.join)(n,`caches`)}):{GRADLE_USER_HOME:r}}}};var cg=/* @__PURE__ */ e.n({EXECUTION:()=>dg});function lg(e){let t=process.platform===`win32`||process.platform===`darwin`?e.toLowerCase():e;return(0,u.createHash)(`sha256`).update(t).digest(`base64url`).slice(0,8)}function ug(e,n,r,i){let o=lg((0,s.resolve)(e.checkout,n));for(let c of e.originals.map(e=>lg((0,s.resolve)(e,n)))){let n=t.g(r.venvs).filter(e=>(0,a.existsSync)((0,s.join)(r.venvs,e,c)));if(n.length===0)continue;for(let a of n){let[n,l]=[(0,s.join)(r.venvs,a,c),(0,s.join)(i.venvs,a.replace(c,o),o)];for(let r of t.g(n))Z(e,(0,s.join)(n,r),(0,s.join)(l,r.replace(c,o)))}let l=(0,s.join)(r.data,`env/.metadata`,c);(0,a.existsSync)(l)&&(0,a.cpSync)(l,(0,s.join)(i.data,`env/.metadata`,o),{recursive:!0});return}}const dg={dependencies:{localFiles:/^hatch\.toml$/,prepare(e,t){let n=M(e,`pyproject.toml`,`hatch.toml`);if(n.length===0)return{};let r=K(t.HATCH_CONFIG||(0,s.join)(W(`config`,t),`hatch/config.toml`)),i=q(r,`dirs`),o=G(t.HATCH_DATA_DIR||J(i,`data`)||(0,s.join)(W(`data`,t),`hatch`)),l=J(q(i,`env`),`virtual`),u={data:o,venvs:l?G(l):(0,s.join)(o,`env/virtual`)},d={data:(0,s.join)(e.scratchFolder,`hatch`),venvs:(0,s.join)(e.scratchFolder,`hatch/env/virtual`)};Y(o,d.data,[`env`]),Y((0,s.join)(o,`env`),(0,s.join)(d.data,`env`),[`virtual`,`.metadata`]);let f={HATCH_DATA_DIR:d.data};if(u.venvs===(0,s.join)((0,c.homedir)(),`.virtualenvs`))return{env:f};if(!(0,s.isAbsolute)(u.venvs)){for(let t of n)ih(e,(0,s.join)(t,u.venvs));return{env:f}}for(let t of n)ug(e,t,u,d);return{env:{...f,...l&&{HATCH_CONFIG:function(e,t){let n=q(e,`dirs`),r=(0,s.join)(t.data,`checkout-config.toml`);return(0,a.writeFileSync)(r,C({...e,dirs:{...n,env:{...q(n,`env`),virtual:t.venvs}}})),r}(r,d)}}}}}};var e_=/* @__PURE__ */ e.n({EXECUTION:()=>c_});const t_=/(^|[/\\])(\.tool-versions|(\.config\/)?(\.?mise(\.[\w-]+)*|\.?mise\/(config(\.[\w-]+)*|conf\.d\/[^/]+))\.toml)$/,n_=[`mise.toml`,`.mise.toml`,`mise.local.toml`,`.mise.local.toml`],r_={trusted:`trusted-configs`,ignored:`ignored-configs`};function i_({checkout:e,current:n,files:r}){let i=[...r,...n.ignored].filter(n=>t_.test(n)&&t.C(e,n)).map(t=>({copy:(0,s.join)(e,t),original:(0,s.join)(n.sourceRoot,t)})),o=[...n_,`.tool-versions`].flatMap(t=>{let r=nr(n.sourceRoot,t);return r?[{copy:(0,s.join)((0,s.dirname)(e),t),original:r}]:[]});return[...i,...o].filter(({copy:e})=>(0,a.existsSync)(e))}function a_(e){let t=process.platform===`win32`?`mise.exe`:`mise`;return[...(e.PATH??e.Path??``).split(s.delimiter),(0,s.join)((0,c.homedir)(),`.local/bin`)].map(e=>(0,s.join)(e,t)).find(a.existsSync)}async function o_(e,r,i){if(!(0,a.existsSync)(e))return[];let{stdout:o}=await n.W([r,`trust`,`--show`],{cwd:e,env:{...i,PWD:e,NO_COLOR:`1`}});return[...t.A(o).matchAll(/^(.*): trusted\r?$/gm)].map(([,e=``])=>G(e))}function s_({copy:e,original:n}){let r=t.v(n);return r!==void 0&&t.v(e)?.equals(r)===!0}const c_={dependencies:{localFiles:/^\.?mise(\.[\w-]+)*\.(toml|lock)$/,inheritedFiles:n_,async prepare(e,r){let i=i_(e),o=i.length>0?a_(r):void 0;if(!o)return{};let c=r.MISE_STATE_DIR||(0,s.join)(U(`state`,r),`mise`),l=(0,s.join)(e.scratchFolder,`mise`);(0,a.mkdirSync)(l);for(let e of Object.values(r_))Y((0,s.join)(c,e),(0,s.join)(l,e));let u=function(e){return t.g(e).map(t=>(0,s.join)(e,t)).filter(a.existsSync).map(e=>(0,a.realpathSync)(e))}((0,s.join)(c,r_.ignored)),d=(...t)=>n.W([o,`trust`,...t],{cwd:e.scratchFolder,env:{...r,MISE_STATE_DIR:l}}),f=/* @__PURE__ */ new Map;for(let e of i){let t=e.original.replace(t_,``),n=f.get(t)??await o_(t,o,r);f.set(t,n);let i=n.includes(t)||n.includes(e.original)&&s_(e);u.includes(t)?await d(`--ignore`,e.copy):i&&await d(e.copy)}return{env:{MISE_STATE_DIR:l}}}}},l_=/\b(npm|pnpm|yarn|bun|deno)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m,u_=/^\.(cache|vite|vite-temp|vitest|tmp)$/,d_=/^(@[\w.-]{1,100}\/)?\w[\w.-]{0,213}$/,e1=/^(\.bin|\.pnpm|(\.pnpm\/node_modules)(\/\.bin)?|(\.pnpm\/node_modules\/)?@[^/]+)$/;function Q(e){try{let{dependencies:n,devDependencies:r,peerDependencies:i,optionalDependencies:a,...o}=JSON.parse(t.x(e,`package.json`)??`{}`),s=!e.includes(`node_modules`)&&r;return{...o,needs:{...i,...a,...s,...n}}}catch{return{needs:{}}}}function t1(e){return t.g(e).flatMap(n=>n.startsWith(`@`)?t.g((0,s.join)(e,n)).map(e=>`${n}/${e}`):n.startsWith(`.`)?[]:[n])}function n1(e){let n=t1(e).filter(t=>(0,a.lstatSync)((0,s.join)(e,t)).isDirectory()).map(t=>({path:t,name:t,needs:Object.keys(Q((0,s.join)(e,t)).needs)})),r=t.g((0,s.join)(e,`.pnpm`)).map(t=>({path:`.pnpm/${t}`,name:t.replace(/(?<=.)@.*/,``).replace(`+`,`/`),needs:t1((0,s.join)(e,`.pnpm`,t,`node_modules`))}));return[...n,...r]}function r1(e,t){let n=t.length>0?n1(e):[],r=new Set(t),i=/* @__PURE__ */ new Set;for(let e of r)for(let{path:t,name:a}of n.filter(({needs:t})=>t.includes(e)))r.add(a),i.add(t);return i}function i1(e,t){let n=t.filter(e=>/(^|\/)package\.json$/.test(e)).map(t=>(0,s.dirname)((0,s.join)(e,t))).sort((e,t)=>t.length-e.length).map(e=>[Q(e).name,e]);return new Map(n.filter(e=>typeof e[0]==`string`&&d_.test(e[0])))}function a1(e,t,n){let r=t=>(0,a.lstatSync)((0,s.join)(e,t),{throwIfNoEntry:!1})?.isSymbolicLink()??!1,i=r1(e,n.size>1?[...n.keys()]:[...n.keys()].filter(r)),{needs:o}=Q(t),c=t=>/^(file|workspace):(?!.*\.(tgz|tar\.gz)$)/.test(`${o[t]}`)&&(0,a.existsSync)((0,s.join)(e,t))&&(0,a.realpathSync)((0,s.join)(e,t)).includes(`node_modules`);return e=>{let t=n.get(e);if(t&&c(e))return{linkTo:t};if(u_.test(e))return`skip`;if(/^\.deno(\/|$)/.test(e))return`open`;let r=e.split(`/`,/^(@|\.pnpm\/)/.test(e)?2:1).join(`/`);return e1.test(e)||i.has(r)?`open`:/^\.bin\/|^\.[^/]*\.(json|ya?ml)$/.test(e)?`rewrite`:`link`}}function o1({setup:e=``}){return l_.test(e)}function s1(e){let t=(0,s.join)(e,`node_modules`);return k(t)?t:(0,s.dirname)(e)===e?void 0:s1((0,s.dirname)(e))}function c1(e){let{checkout:n,sourceRoot:r,ignored:i,files:o}=e;if(o1(e))return[];let c=new Set(i.flatMap(e=>/^(?:.*?\/)?node_modules(?=\/|$)/.exec(e)?.[0]??[])),l=new Map([...c].map(e=>[e,(0,s.join)(r,e)])),u=!(0,a.existsSync)((0,s.join)(r,`node_modules`))&&s1(r);u&&l.set(`node_modules`,u);let d=i1(n,l.size>0?o:[]);return[...l].flatMap(([r,i])=>{let a=(0,s.join)(n,r);return!k(i)||!t.m(n,r)||!k((0,s.dirname)(a))?[]:j(i,a,a1(i,(0,s.dirname)(a),d),e)})}function l1({checkout:e,ignored:n},r){return[...new Set(r.flatMap(n=>t._(e,n)??[]))].filter(e=>!e.includes(`node_modules`)).flatMap(t=>{let{main:r,exports:i}=Q((0,s.join)(e,t)),a=[t,...(JSON.stringify([r,i]).match(/(?<=")[^",:]+(?=")/g)??[]).map(e=>s.posix.join(t,e))];return n.filter(e=>a.some(t=>`${t}/`.startsWith(`${e}/`)))})}const u1={searchPathVariables:[`NODE_PATH`],isInstalledIn:e=>rr(e,`node_modules`),prepare:e=>({buildOutput:l1(e,c1(e))})};var d1=`// Tells whether this process is the command of a runner that is installed as a package.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { existsSync, readFileSync, realpathSync } = require('fs');

const program = existsSync(process.argv[1] || '') ? realpathSync(process.argv[1]) : '';

function asCamelCase(arg) {
  return arg.split('=')[0].replace(/(\\w)-([a-z])/g, (_, last, first) => last + first.toUpperCase());
}

function runsNoTests({ informationFlags = [], testCommands = [], otherCommands = [] }) {
  const args = process.argv.slice(2);
  const flags = args.filter((arg) => !arg.endsWith('=false')).map(asCamelCase);
  const command = args.find((arg) => testCommands.includes(arg) || otherCommands.includes(arg));
  return (
    otherCommands.includes(command) || informationFlags.some((flag) => args.includes(flag) || flags.includes(flag))
  );
}

/**
 * Returns undefined unless this process runs a file that \`programPattern\` matches. Its first group is the package's
 * folder. With one of \`usage.informationFlags\` or \`usage.otherCommands\` the runner runs no test, unless one of
 * \`usage.testCommands\` comes before that command.
 */
exports.launchOfPackage = (programPattern, usage) => {
  const match = programPattern.exec(program);
  if (!match) return undefined;
  const folder = match[1];
  const manifest = \`\${folder}/package.json\`;
  const version = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
  return { folder, version, runsNoTests: runsNoTests(usage) };
};
`,e0=`// Loaded into every process that heeds NODE_OPTIONS. It tells the gate when a runner starts, and attaches the probes.
// This file, launch.cjs, record.cjs and each runner's entry file must load on any Node, so they keep to old syntax.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 cannot require \`node:fs\`
// biome-ignore-all lint/complexity/useOptionalChain: nor can it parse \`?.\`

const OLDEST_NODE = 16;

/** The entry file of each runner's probe. docs/probes.md lists what one can export. */
function loadRunners() {
  const files = require('fs').readFileSync(\`\${__dirname}/node-runners\`, 'utf8').split('\\n');
  return files.map((file) => require(\`./\${file}\`));
}

/** The runner whose command this process is, if any, with what its entry file has found out. */
function findLaunch(runners) {
  for (const runner of runners) {
    const launch = runner.launch && runner.launch();
    if (launch) return { runner, launch };
  }
  return {};
}

/** Some runners have no way to add a reporter from outside, so their event sources are noticed as they are made. */
function watchEmitters(runners, record) {
  const EventEmitter = require('events');
  const watchers = runners.filter((runner) => runner.onNewEmitter);
  const notice = record.contained((emitter) => {
    for (const runner of watchers) runner.onNewEmitter(emitter);
  });
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    notice(this);
  };
}

function watch(record) {
  record.passOn();
  const runners = loadRunners();
  const { runner: launched, launch } = findLaunch(runners);
  if (launch && launch.runsNoTests) return;
  // This comes before any probe, so that the gate hears of a runner whose probe fails.
  if (launch) record.start(launched.id, { version: launch.version });

  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
    if (launch) record.fault(\`it runs on Node \${process.versions.node}, and the gate needs \${OLDEST_NODE} or later\`);
    return;
  }
  // Any program may load a runner as a library, so every probe gets its turn in every process.
  for (const runner of runners) if (runner.attach) runner.attach(runner === launched ? launch : undefined);
  watchEmitters(runners, record);
}

function watchTestFile() {
  for (const runner of loadRunners()) if (runner.attachToTestFile) runner.attachToTestFile();
}

function main() {
  // Deno and Bun have runners of their own, and Deno fails a program that reads a variable without permission.
  if (process.versions.deno || process.versions.bun) return;
  // Under Node's permission model a probe may neither load nor write. The shim tells the gate.
  if (process.permission || !require('worker_threads').isMainThread) return;
  const record = require('./record.cjs');
  record.contained(() => {
    if (process.env.AGENT_GATE_RESULTS) watch(record);
    else if (process.env.AGENT_GATE_FILES) watchTestFile();
  })();
}

try {
  main();
} catch (_error) {
  // Only a runtime without Node's own modules gets here. No supported runner runs on one.
}
`,t0=`// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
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
`,n0=/* @__PURE__ */ e.n({EXECUTION:()=>i0});const r0=/--(experimental-)?permission(?![\w-])/,i0={probe:{files:()=>({"preload.cjs":e0,"launch.cjs":d1,"record.cjs":t0}),shim:{name:`node`,programs:[`node`],script:`# Puts the probe first in NODE_OPTIONS. Under the permission model Node may not read it, and \`_isolated\` is set instead.
_isolated=
_preload="--require \\"$_probes/preload.cjs\\""
case $NODE_OPTIONS in
  *"$_preload"*) NODE_OPTIONS=\${NODE_OPTIONS%%"$_preload"*}\${NODE_OPTIONS#*"$_preload"} ;;
esac
if has "$NODE_OPTIONS $*" --permission --experimental-permission; then
  _isolated=yes
elif [ -n "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ]; then
  export NODE_OPTIONS="$_preload $NODE_OPTIONS"
fi
`},env:function({command:e,env:t,probeFolder:n}){return r0.test(`${e} ${t.NODE_OPTIONS}`)?{}:{NODE_OPTIONS:`--require ${JSON.stringify((0,s.join)(n,`preload.cjs`))} ${t.NODE_OPTIONS??``}`.trim()}},folderName:`node_modules`},dependencies:u1,isolation:{removed:[`NODE_COMPILE_CACHE`,`NODE_V8_COVERAGE`,`BABEL_CACHE_PATH`],installationLinks:[`node_modules`],prepare:()=>ef(`COREPACK_HOME`,`node/corepack`)}};var a0=/* @__PURE__ */ e.n({EXECUTION:()=>o0});const o0={taskFile:{name:`package.json`,usedBy:/\b(p?npm|yarn|node --run)\b/,selector:{call:/(^| )((npm|pnpm)( \S+)* --|(pnpm|yarn)( run)? test\S*)(?= |$)/,files:R,filterOptions:[`-t`,`-g`,`-f`,`--grep`,`--fgrep`,`--shard`,`--test-name-pattern`,`--testNamePattern`,`--testPathPattern`,`--testPathPatterns`],filterSwitches:[`--bail`,`--invert`],select:()=>[]},rewriteTasks:function(e,t){let n;try{n=JSON.parse(e)}catch{return}if(!r.Ut(n)||!r.Ut(n.scripts))return;let i=Object.entries(n.scripts),a=i.map(([e,n])=>[e,typeof n==`string`?t(n):n]);if(!a.every(([,e],t)=>e===i[t]?.[1]))return`${JSON.stringify({...n,scripts:Object.fromEntries(a)},null,2)}
`}},isolation:{redirected:[`npm_config_cache`,`npm_config_logs_dir`],prepare:()=>({npm_config_update_notifier:`false`})}};var s0=/* @__PURE__ */ e.n({EXECUTION:()=>u0});function c0(e,n,r){let i=(0,s.join)(n,`.pdm-python`),o=e.originals.map(e=>t.b((0,s.join)(e,i))?.trim()).find(Boolean);if(!o||!t.h(e.checkout,i))return[];let c=t=>(0,a.writeFileSync)((0,s.join)(e.checkout,i),t),[l,u]=[O(e,o),(0,s.dirname)((0,s.dirname)(o))];return l&&(0,a.existsSync)(l)?(c(l),[]):X(u)?(Z(e,u,r),c((0,s.join)(r,(0,s.relative)(u,o))),[{path:r,project:n}]):(c(o),[])}function l0(e,n){let r=(0,s.join)(n,`__pypackages__`),i=e.originals.map(e=>(0,s.join)(e,r)).find(a.existsSync);i&&t.h(e.checkout,r)&&j(i,(0,s.join)(e.checkout,r),e=>/\.pth$|\/bin\//.test(e)?`rewrite`:`link-files`,e)}const u0={dependencies:{localFiles:/^(\.?pdm\.toml|pdm\.lock)$/,prepare(e){let t=M(e,`pyproject.toml`);if(t.length===0)return{};for(let n of t)l0(e,n);return{env:{PDM_VENV_IN_PROJECT:`true`},environments:t.flatMap((t,n)=>c0(e,t,(0,s.join)(e.scratchFolder,`pdm`,`${n}`)))}}}};var d0=/* @__PURE__ */ e.n({EXECUTION:()=>iv});const ev=/[ &$`!*@"()[\]\\\r\n\t]/g;function tv(e){return(0,u.createHash)(`sha256`).update((0,s.join)(e,`Pipfile`)).digest(`base64url`).slice(0,8)}function nv(e){return e.WORKON_HOME?G(e.WORKON_HOME):process.platform===`win32`?(0,s.join)((0,c.homedir)(),`.virtualenvs`):(0,s.join)(U(`data`,e),`virtualenvs`)}function rv(e,n,r,i){let a=(0,s.resolve)(e.checkout,n),o=`${(0,s.basename)(a).replace(ev,`_`).slice(0,42)}-${tv(a)}`;for(let a of e.originals){let c=`-${tv((0,s.resolve)(a,n))}`,l=t.g(r).filter(e=>e.includes(c));if(l.length!==0)return l.map(t=>{let a=(0,s.join)(i,o+t.slice(t.indexOf(c)+c.length));return Z(e,(0,s.join)(r,t),a),{path:a,project:n}})}return[]}const iv={dependencies:{localFiles:/^(Pipfile\.lock|\.venv)$/,prepare(e,t){let n=M(e,`Pipfile`);if(n.length===0)return{};let[r,i]=[(0,s.resolve)(e.sourceRoot,nv(t)),(0,s.join)(e.scratchFolder,`pipenv`)],a=n.flatMap(t=>rv(e,t,r,i));return Y(r,i),{env:{WORKON_HOME:i},environments:a}}}};var av=/* @__PURE__ */ e.n({EXECUTION:()=>ov});const ov={dependencies:{localFiles:/^pixi\.lock$/,prepare(e){let{checkout:n,current:r}=e,i=M({files:[...e.files,...r.ignored]},`pixi.toml`,`pixi.lock`).map(e=>(0,s.join)(e,`.pixi/config.toml`));for(let e of i.filter(e=>t.h(n,e))){let t={...K((0,s.join)(r.sourceRoot,e)),"detached-environments":!1};(0,a.mkdirSync)((0,s.dirname)((0,s.join)(n,e)),{recursive:!0}),(0,a.writeFileSync)((0,s.join)(n,e),C(t))}return i.length>0?{env:{PIXI_PROJECT_MANIFEST:void 0,PIXI_IN_SHELL:void 0}}:{}}}};var sv=/* @__PURE__ */ e.n({EXECUTION:()=>ey});const cv=`envs.toml`;function lv(e){let t=process.platform===`win32`?e.toLowerCase():e;return(0,u.createHash)(`sha256`).update(t).digest(`base64url`).slice(0,8)}function uv(e,t){let n=process.platform===`win32`,r=n?t.APPDATA??``:W(`config`,t),i=t.POETRY_CONFIG_DIR||(0,s.join)(r,`pypoetry`),[a,o]=[K((0,s.join)(e,`poetry.toml`)),K((0,s.join)(i,`config.toml`))],c=t.POETRY_CACHE_DIR??J(a,`cache-dir`)??J(o,`cache-dir`)??(0,s.join)(W(`cache`,t),`pypoetry`,n?`Cache`:``),l=t.POETRY_VIRTUALENVS_PATH??J(q(a,`virtualenvs`),`path`)??J(q(o,`virtualenvs`),`path`)??`{cache-dir}/virtualenvs`;return(0,s.resolve)(e,G(l.replace(`{cache-dir}`,()=>c)))}function dv(e,n,r,i){let a=lv((0,s.resolve)(e.checkout,n));for(let o of e.originals){let c=(0,s.resolve)(o,n),[l,u]=[uv(c,i),lv(c)],d=t.g(l).filter(e=>e.includes(`-${u}-py`)).map(t=>{let i=(0,s.join)(r,t.replace(u,a));return Z(e,(0,s.join)(l,t),i),{path:i,project:n}});if(d.length!==0)return{venvs:d,choice:(t.b((0,s.join)(l,cv))??``).split(/^(?=\[)/m).find(e=>e.includes(u))?.replace(u,a)??``}}return{venvs:[],choice:``}}const ey={dependencies:{localFiles:/^poetry\.(toml|lock)$/,prepare(e,t){let n=M(e,`pyproject.toml`);if(n.length===0)return{};let r=(0,s.join)(e.scratchFolder,`poetry`);(0,a.mkdirSync)(r);let i=n.map(n=>dv(e,n,r,t));return(0,a.writeFileSync)((0,s.join)(r,cv),i.map(({choice:e})=>e).join(`
`)),{env:{POETRY_VIRTUALENVS_PATH:r},environments:i.flatMap(({venvs:e})=>e)}}}};var ty=`"""Leads imports of the user's project to the checkout, and attaches the probes when a runner is imported."""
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


def _probes_for(event):
    """The probe for each module's name. A line of the file is an event, a module and a probe."""
    lines = [line.split() for line in _fields("runners")[0].splitlines()]
    return {module: probe for kind, module, probe in lines if kind == event}


WHEN_FOUND = _probes_for("found")
WHEN_IMPORTED = _probes_for("attach")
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


def _watched(name, spec):
    if name in WHEN_FOUND:
        __import__(WHEN_FOUND[name]).found(name)
    found = spec if name.startswith("importlib") else _redirected(name, spec)
    if name in WHEN_IMPORTED and found.has_location:
        _attach(found, WHEN_IMPORTED[name])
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
`,ny=`"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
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
`,ry=`"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides.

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
`,iy=/* @__PURE__ */ e.n({EXECUTION:()=>ay});const ay={probe:{files:function({root:e,userRoots:n,files:i}){return{...of({sitecustomize:ry,agent_gate_imports:ty,agent_gate_record:ny}),"python/folders":[e,...n].join(`\0`),"python/projects":function(e,n){return n.filter(e=>/(^|\/)(pyproject\.toml|setup\.(cfg|py))$/.test(e)).filter(e=>!r.q(e)&&!r.J(e,um)).flatMap(n=>{let r=t.x(e,n)??``,i=/(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(r)?.[1];return i?[[i.toLowerCase().replace(/[-.]/g,`_`),(0,s.dirname)((0,s.join)(e,n))]]:[]})}(e,i).flat().join(`\0`)}},shim:{name:`python`,programs:[`python`,`python3`],script:`# Puts the probe first on PYTHONPATH, and finds the module that \`-m\` names.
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

# record_if_isolated RUNNER ARGUMENT…: under -I, -E or -S, Python does not load sitecustomize from PYTHONPATH.
record_if_isolated() {
  [ -n "$_isolated" ] && [ "$_module" = "$1" ] || return 0
  has "$*" --version -V --help -h --collect-only --co && return 0
  record "$1" "" unwatched "Python's option -I, -E or -S keeps the gate's probe out"
  unset AGENT_GATE_RESULTS
}
`},env:({env:e,probeFolder:t})=>({PYTHONPATH:[(0,s.join)(t,`python`),e.PYTHONPATH||[]].flat().join(s.delimiter)})},dependencies:ah,isolation:{removed:[`PYTHONPYCACHEPREFIX`],installationLinks:rf}};var oy=/* @__PURE__ */ e.n({EXECUTION:()=>cy});const $={UV_NO_SYNC:`1`};function sy(e,t){let n=O(e,t);if(n&&X(n))return{env:{...$,UV_PROJECT_ENVIRONMENT:n}};let r=(0,s.join)(e.scratchFolder,`uv`);return(0,a.existsSync)(t)?X(t)?(Z(e,t,r),{env:{...$,UV_PROJECT_ENVIRONMENT:r}}):{env:$}:{env:{UV_PROJECT_ENVIRONMENT:r}}}const cy={dependencies:{variablesNotForSetup:[`UV_NO_SYNC`],localFiles:/^uv\.(toml|lock)$/,prepare(e,{UV_PROJECT_ENVIRONMENT:n}){let r=M(e,`pyproject.toml`);if(n&&(0,s.isAbsolute)(n)&&r.length>0)return sy(e,n);let i=(n?r.map(e=>(0,s.join)(e,n)):[]).filter(n=>X((0,s.join)(e.sourceRoot,n))&&t.h(e.checkout,n));for(let t of i)Z(e,(0,s.join)(e.sourceRoot,t),(0,s.join)(e.checkout,t));return i.length>0||rh(e).some(t=>X((0,s.join)(e.checkout,t)))?{env:$}:{}}},isolation:{prepare:()=>$}};var ly=/* @__PURE__ */ e.n({EXECUTION:()=>dy});const uy=e=>/^(autoload\.php|bin|composer|manifest\.json)(\/|$)/.test(e)?`open`:`link`,dy={dependencies:{isInstalledIn:e=>rr(e,`vendor`),prepare(e){for(let t of N(e,e=>(0,s.basename)(e)===`vendor`))k((0,s.join)(e.sourceRoot,t))&&j((0,s.join)(e.sourceRoot,t),(0,s.join)(e.checkout,t),uy,e);return{}}}};var e2=/* @__PURE__ */ e.n({EXECUTION:()=>n2});const t2=[`.tool-versions`,`.nvmrc`,`.sdkmanrc`,...[`bun`,`go`,`java`,`node`,`php`,`python`,`ruby`].map(e=>`.${e}-version`)],n2={dependencies:{localFiles:RegExp(`^(${t2.map(e=>`\\${e}`).join(`|`)})$`),inheritedFiles:t2}};var r2=/* @__PURE__ */ e.n({EXECUTION:()=>d2});const i2=/(\.pnp\.loader\.mjs|\.yarn\/install-state\.gz)$/,a2=/(^|\/)\.yarn(\/(cache|unplugged))?$/,o2=/(^|\/)\.pnp\.(cjs|data\.json)$/,s2=/(?<="packageLocation": ")[^"]+?(?=\/?")/g,c2=/^(\.\/\.yarn\/__virtual__\/[^/]+)\/(\d+)\/(.*)$/;function l2(e,n,r){return e.replace(s2,e=>{let[,i,a=`0`,o=``]=c2.exec(e)??[],c=i?(0,s.resolve)(n,`.yarn`,`../`.repeat(Number(a)),o):(0,s.resolve)(n,e);if(t._(n,c)!==void 0)return e;let l=(0,s.relative)(i?(0,s.resolve)(r,`.yarn`):r,c).split(s.sep),u=l.filter(e=>e!==`..`);return(i?[i,l.length-u.length,...u]:l).join(`/`)})}const u2=e=>/^(install-state\.gz|cache|unplugged)$/.test(e)?`open`:`link`,d2={dependencies:{prepare(e){for(let t of N(e,e=>[o2,i2,a2].some(t=>t.test(e)))){let[n,r]=[(0,s.join)(e.sourceRoot,t),(0,s.join)(e.checkout,t)];o2.test(t)?(0,a.writeFileSync)(r,l2((0,a.readFileSync)(n,`utf8`),(0,s.dirname)(n),(0,s.dirname)(r))):i2.test(t)?(0,a.cpSync)(n,r):k(n)&&!o1(e)&&j(n,r,u2,e)}return{}}}};Object.defineProperty(exports,"A",{enumerable:!0,get:function(){return rl}}),Object.defineProperty(exports,"B",{enumerable:!0,get:function(){return O}}),Object.defineProperty(exports,"C",{enumerable:!0,get:function(){return cd}}),Object.defineProperty(exports,"D",{enumerable:!0,get:function(){return ed}}),Object.defineProperty(exports,"E",{enumerable:!0,get:function(){return nd}}),Object.defineProperty(exports,"F",{enumerable:!0,get:function(){return ii}}),Object.defineProperty(exports,"G",{enumerable:!0,get:function(){return tn}}),Object.defineProperty(exports,"H",{enumerable:!0,get:function(){return un}}),Object.defineProperty(exports,"I",{enumerable:!0,get:function(){return ei}}),Object.defineProperty(exports,"J",{enumerable:!0,get:function(){return dt}}),Object.defineProperty(exports,"K",{enumerable:!0,get:function(){return w}}),Object.defineProperty(exports,"L",{enumerable:!0,get:function(){return ar}}),Object.defineProperty(exports,"M",{enumerable:!0,get:function(){return ns}}),Object.defineProperty(exports,"N",{enumerable:!0,get:function(){return io}}),Object.defineProperty(exports,"O",{enumerable:!0,get:function(){return ou}}),Object.defineProperty(exports,"P",{enumerable:!0,get:function(){return ea}}),Object.defineProperty(exports,"R",{enumerable:!0,get:function(){return nr}}),Object.defineProperty(exports,"S",{enumerable:!0,get:function(){return tf}}),Object.defineProperty(exports,"T",{enumerable:!0,get:function(){return id}}),Object.defineProperty(exports,"U",{enumerable:!0,get:function(){return 2e6}}),Object.defineProperty(exports,"V",{enumerable:!0,get:function(){return er}}),Object.defineProperty(exports,"W",{enumerable:!0,get:function(){return en}}),Object.defineProperty(exports,"X",{enumerable:!0,get:function(){return et}}),Object.defineProperty(exports,"Y",{enumerable:!0,get:function(){return C}}),Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return nm}}),Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return iy}}),Object.defineProperty(exports,"b",{enumerable:!0,get:function(){return ep}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return d0}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return n0}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return e_}}),Object.defineProperty(exports,"g",{enumerable:!0,get:function(){return sh}}),Object.defineProperty(exports,"h",{enumerable:!0,get:function(){return eg}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return oy}}),Object.defineProperty(exports,"j",{enumerable:!0,get:function(){return us}}),Object.defineProperty(exports,"k",{enumerable:!0,get:function(){return ul}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return s0}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return rg}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return e2}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return sv}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return cg}}),Object.defineProperty(exports,"q",{enumerable:!0,get:function(){return T}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return ly}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return av}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return r2}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return a0}}),Object.defineProperty(exports,"v",{enumerable:!0,get:function(){return dp}}),Object.defineProperty(exports,"w",{enumerable:!0,get:function(){return od}}),Object.defineProperty(exports,"x",{enumerable:!0,get:function(){return uf}}),Object.defineProperty(exports,"y",{enumerable:!0,get:function(){return np}}),Object.defineProperty(exports,"z",{enumerable:!0,get:function(){return N}});