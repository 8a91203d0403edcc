"use strict";const e=require("./rolldown-runtime.cjs"),t=require("./engine.cjs"),n=require("./git.cjs"),r=require("./judge.cjs"),i=require("./shell.cjs"),a=require("./tools-config.cjs");let o=require("node:fs"),s=require("node:module"),c=require("node:path"),l=require("node:os"),u=require("node:util"),d=require("node:crypto");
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
function f(e,t){let n=e.slice(0,t).split(/\r?\n/);return[n.length,n.pop().length+1]}function p(e,t,n){let r=e.split(/\r?\n/),i=``,a=(Math.log10(t+1)|0)+1;for(let e=t-1;e<=t+1;e++){let o=r[e-1];o&&(i+=e.toString().padEnd(a,` `),i+=`:  `,i+=o,i+=`
`,e===t&&(i+=` `.repeat(a+n+2),i+=`^
`))}return i}var m=class e extends Error{line;column;codeblock;constructor(e,t){let[n,r]=f(t.toml,t.ptr),i=p(t.toml,n,r);super(`Invalid TOML document: ${e}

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
function ee(e){let t=e.p,n=e.s.charCodeAt(e.p++),r=n,i=n===39,a=n===e.s.charCodeAt(e.p)&&n===e.s.charCodeAt(e.p+1);a&&((n=e.s.charCodeAt(e.p+=2))===10?e.p++:n===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));let o=``,s=e.p,c=0;for(;e.p<e.s.length;e.p++)if(n=e.s.charCodeAt(e.p),a&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10))c&&=3;else if(n<32&&n!==9||n===127)m.x(`control characters are not allowed in strings`,e);else if((!c||c===3)&&n===r&&(!a||e.s.charCodeAt(e.p+1)===r&&e.s.charCodeAt(e.p+2)===r)){if(a&&(e.s.charCodeAt(e.p+3)===r&&e.p++,e.s.charCodeAt(e.p+3)===r&&e.p++),!c){let t=e.s.slice(s,e.p);o=o?o+t:t}return e.p+=a?3:1,o}else if(!c)!i&&n===92&&(o+=e.s.slice(s,s=e.p),c=1);else if(c===1){if(n===120||n===117||n===85){let t=e.p++-1,r=0,i=n===120?2:n===117?4:8;for(let t=0;t<i;t++,e.p++){let t=e.s.charCodeAt(e.p),n=t>=48&&t<=57?t-48:t>=65&&t<=70?t-65+10:t>=97&&t<=102?t-97+10:-1;n<0&&m.x(`invalid non-hex character in unicode escape`,e),r=r<<4|n}(r<0||r>1114111||r>=55296&&r<=57343)&&m.x(`invalid unicode escape`,e,t),o+=String.fromCodePoint(r),s=e.p--,c=0}else a&&(n===32||n===9)?c=2:(n===98?o+=`\b`:n===116?o+=`	`:n===110?o+=`
`:n===102?o+=`\f`:n===114?o+=`\r`:n===101?o+=`\x1B`:n===34?o+=`"`:n===92?o+=`\\`:m.x(`unrecognised escape sequence`,e),s=e.p+1,c=0)}else n!==32&&n!==9&&(c===2&&m.x(`invalid escape: only line-ending whitespace may be escaped`,e,s),c=+(!i&&n===92),s=e.p);m.x(`unfinished string`,e,t)}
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
let te=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;var ne=class e extends Date{#e=!1;#t=!1;#n=null;constructor(e,t,n){let r=!0,i=!0,a=`Z`,o;if(typeof e==`string`){if(t)e:{if(t<3){if(+e.slice(11,13)>23){e=``;break e}t===2?(a=null,e+=`Z`):(o=e.charCodeAt(e.length-1))!==90&&o!==122&&(a=e.slice(e.length-6)),n&&(e=e.slice(0,10)+`T`+e.slice(11))}else t===4&&(e=+e.slice(0,2)>23?``:`0000-01-01T${e}Z`);r=t!==4,i=t!==3}else{let t=e.match(te);t?(t[1]||(r=!1,e=`0000-01-01T${e}`),(i=!!t[2])&&e[10]===` `&&(e=e.replace(` `,`T`)),t[2]&&+t[2]>23?e=``:!(a=t[3]||null)&&i&&(e+=`Z`)):e=``}}super(e),isNaN(this.getTime())||(this.#e=r,this.#t=i,this.#n=a)}isDateTime(){return this.#e&&this.#t}isLocal(){return!this.#e||!this.#t||!this.#n}isDate(){return this.#e&&!this.#t}isTime(){return this.#t&&!this.#e}isValid(){return this.#e||this.#t}toISOString(){let e=super.toISOString();if(this.isDate())return e.slice(0,10);if(this.isTime())return e.slice(11,23);if(this.#n===null)return e.slice(0,-1);if(this.#n===`Z`||this.#n===`z`)return e;let t=this.#n.slice(1,3)*60+ +this.#n.slice(4,6);return t=this.#n[0]===`-`?t:-t,(/* @__PURE__ */ new Date(this.getTime()-t*6e4)).toISOString().slice(0,-1)+this.#n}static wrapAsOffsetDateTime(t,n=`Z`){let r=new e(t);return r.#n=n,r}static wrapAsLocalDateTime(t){let n=new e(t);return n.#n=null,n}static wrapAsLocalDate(t){let n=new e(t);return n.#t=!1,n.#n=null,n}static wrapAsLocalTime(t){let n=new e(t);return n.#e=!1,n.#n=null,n}};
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
function h(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function re(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function g(e,t){let n=e.p,r=e.s.charCodeAt(e.p);if(r===91||r===123){e.d--||m.x(`document contains excessively nested structures. aborting.`,e);let t=r===91?ue(e):le(e);return e.d++,t}return r===34||r===39?ee(e):r===116?((e.s.charCodeAt(++e.p)!==114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&m.x(`invalid value`,e,n),e.p++,!0):r===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(++e.p)!==101)&&m.x(`invalid value`,e,n),e.p++,!1):r===43||r===45?_(e,e.p,e.s.charCodeAt(++e.p),44-r,t):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?ae(e,r,t):e.s.charCodeAt(e.p+2)===58?oe(e,r,t):_(e,e.p,r,0,t)}function _(e,t,n,r,i){let a=n,o=0,s=!1;if(a===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&m.x(`invalid value`,e,t),e.p++,(r||1)/0;if(a===110)return(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&m.x(`invalid value`,e,t),e.p++,NaN;if(a===48){if(++e.p>=e.s.length||re(a=e.s.charCodeAt(e.p),i))return e.bi===!0?0n:0;if(!r){if(a===120)return v(e,t,16,i);if(a===98)return v(e,t,2,i);if(a===111)return v(e,t,8,i)}a===46?o=2:a===101||a===69?o=4:m.x(`illegal leading zero`,e,t)}else h(a)||m.x(`invalid value`,e,t);for(;++e.p<e.s.length&&(a=e.s.charCodeAt(e.p),!re(a,i));)o||=1,a===95?(o&1||m.x(`illegal underscore`,e),o+=11,s=!0):o===1&&a===46?o=2:(o===1||o===3)&&(a===101||a===69)?o=4:o===4&&(a===43||a===45)?o=6:h(a)?o>9?o-=11:o&1||o++:m.x(`illegal character in numeric literal`,e);if(!o){let t=(n-48)*(r||1);return e.bi===!0?BigInt(t):t}o&1||m.x(`unfinished numeric value`,e,t);let c=e.s.slice(t,e.p);return s&&(c=c.replaceAll(`_`,``)),o>1?parseFloat(c):ie(e,c,10,t)}function v(e,t,n,r){let i,a=1;for(;++e.p<e.s.length&&(i=e.s.charCodeAt(e.p),!re(i,r));)i===95?(a&1&&m.x(`illegal underscore`,e),a=3):h(i,n)?a&1&&a--:m.x(`illegal character in numeric literal`,e);a&1&&m.x(`unfinished numeric value`,e);let o=e.s.slice(t+2,e.p);return a&&(o=o.replaceAll(`_`,``)),ie(e,o,n,t)}function ie(e,t,n,r){if(e.bi!==!0)e:{let i=parseInt(t,n);if(!Number.isSafeInteger(i)){if(e.bi)break e;m.x(`integer value cannot be represented losslessly`,e,r)}return i}return BigInt(n===10?t:(n===2?`0b`:n===8?`0o`:`0x`)+t)}function ae(e,t,n){let r=e.p++,i;if(!h(t)||!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(e.p++)))return _(e,e.p=r,t,0,n);if(e.p+=5,h(e.s.charCodeAt(e.p++))||m.x(`invalid date-time: date part is malformed`,e,r),e.p>=e.s.length||((t=e.s.charCodeAt(e.p))!==32||(i=!0,!h(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116)return y(e,e.s.slice(r,e.p),3,!1,r);if(e.s.charCodeAt(e.p+=3)!==58&&m.x(`invalid date-time: time part is malformed`,e,r),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););if(t=e.s.charCodeAt(e.p)){if(t===90||t===122)return y(e,e.s.slice(r,++e.p),1,i,r,`[+00:00]`);if(t===43||t===45)return y(e,e.s.slice(r,e.p+=6),1,i,r,!e.ld&&`[`+e.s.slice(e.p-6,e.p)+`]`)}return y(e,e.s.slice(r,e.p),2,i,r)}function oe(e,t,n){let r=e.p;if(!h(t)||!h(e.s.charCodeAt(++e.p)))return _(e,--e.p,t,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););return y(e,e.s.slice(r,e.p),4,!1,r)}function y(e,t,n,r,i,a){if(e.ld){let a=new ne(t,n,r);return a.isValid()||m.x(`invalid date`,e,i),a}try{switch(a&&(t+=a),n){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(t){m.x(t instanceof Error?t.message:``+t,e,i)}}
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
function se(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(t<32&&t!==9||t===127)&&m.x(`control characters are not allowed in comments`,e)}}function b(e,t,n){let r;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((r=e.s.charCodeAt(e.p))===32||r===9||!t&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(n||r!==35)break;se(e)}}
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
function ce(e,t=61){let n,r=0,i=[],a,o=e.s.charCodeAt(n=e.p);do if(o===t)return r||m.x(`unexpected end of key`,e),r===1&&i.push(e.s.slice(a,e.p)),e.p++,i;else o===46?(r||m.x(`illegal empty bare key`,e),r===1&&i.push(e.s.slice(a,e.p)),r=0):!r&&(o===34||o===39)?(o===e.s.charCodeAt(e.p+1)&&o===e.s.charCodeAt(e.p+2)&&m.x(`illegal quoted key: multiline strings are not allowed`,e),i.push(ee(e)),r=2,e.p--):o===32||o===9?r===1&&(i.push(e.s.slice(a,e.p)),r=2):r===2||o<48&&o!==45||o>57&&o<65||o>90&&o<97&&o!==95||o>122?m.x(`illegal character in key`,e):r||(r=1,a=e.p);while(o=e.s.charCodeAt(++e.p));m.x(`incomplete key-value: cannot find end of key`,e,n)}function le(e){let t=e.p++,n=Object.create(null),r=/* @__PURE__ */ new Set,i;for(;e.p<e.s.length;){if(b(e),(i=e.s.charCodeAt(e.p))===125)return e.p++,n;let t,a=n,o=!1,s=e.p,c=ce(e);for(let n=0;n<c.length;n++){n&&(a=o?a[t]:a[t]=Object.create(null)),t=c[n],(o=Object.hasOwn(a,t))&&(typeof a[t]!=`object`||r.has(a[t]))&&m.x(`trying to redefine an already defined value`,e,s);let i=t===`__proto__`;if(e.uk&&(i||t===`constructor`)){a=e.uk!==1&&m.x(`document contains an unsafe property`,e,s);break}!o&&i&&Object.defineProperty(a,t,{enumerable:!0,configurable:!0,writable:!0})}o&&m.x(`trying to redefine an already defined value`,e,s),b(e,!0,!0);let l=g(e,125);if(a&&typeof(a[t]=l)==`object`&&r.add(l),b(e),(i=e.s.charCodeAt(e.p++))===125)return n;i!==44&&m.x(`expected comma or end of structure`,e,e.p-1)}m.x(`unfinished table`,e,t)}function ue(e){let t=e.p++,n=[],r;for(;e.p<e.s.length;){if(b(e),(r=e.s.charCodeAt(e.p))===93)return e.p++,n;if(n.push(g(e,93)),b(e),(r=e.s.charCodeAt(e.p++))===93)return n;r!==44&&m.x(`expected comma or end of structure`,e,e.p-1)}m.x(`unfinished array`,e,t)}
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
function de(e,t,n,r,i){let a=n,o=r,s,c=!1,l;for(let n=0;n<t.length;n++){if(n){if(a=c?a[s]:a[s]=Object.create(null),o=(l=o[s]).c,i===0&&(l.t===1||l.t===2))return null;if(l.t===2){let e=a.length-1;a=a[e],o=o[e].c}}if(s=t[n],(c=Object.hasOwn(a,s))&&o[s]?.t===0&&o[s]?.d)return null;if(!c){let r=s===`__proto__`;if(e.uk&&(r||s===`constructor`))return!1;r&&(Object.defineProperty(a,s,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(o,s,{enumerable:!0,configurable:!0,writable:!0})),o[s]={t:n<t.length-1&&i===2?3:i,d:!1,i:0,c:Object.create(null)}}}if((l=o[s]).t!==i&&(i!==1||l.t!==3)||(i===2&&(l.d||(l.d=!0,a[s]=[]),a[s].push(a=Object.create(null)),l.c[l.i++]=l={t:1,d:!1,i:0,c:Object.create(null)}),l.d))return null;if(l.d=!0,i===1)a=c?a[s]:a[s]=Object.create(null);else if(i===0&&c)return null;return[s,a,l.c]}function fe(e,t,n){(t===null||e.uk===2)&&m.x(t===null?`trying to redefine an already defined table or value`:`document contains an unsafe property`,e,n)}function x(e,t={}){let n={s:e,p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??!1,ld:t.useLegacyDate??!0,uk:t.unsafeKeyBehaviour===`throw`?2:+(t.unsafeKeyBehaviour===`drop`)},r=Object.create(null),i=Object.create(null),a,o=!1,s=r,c=i;for(e.charCodeAt(0)===65279&&n.p++,b(n);n.p<e.length;){if(e.charCodeAt(n.p)===91){let t=e.charCodeAt(++n.p)===91;a=n.p+=+t,o=!1;let l=ce(n,93);t&&(e.charCodeAt(n.p)!==93&&m.x(`expected end of table array declaration`,n),n.p++);let u=de(n,l,r,i,t?2:1);u?(c=u[2],s=u[1]):(fe(n,u,a),o=!0)}else{a=n.p;let e=de(n,ce(n),s,c,0);!e&&!o&&fe(n,e,a),b(n,!0,!0);let t=g(n,void 0);e&&!o&&(e[1][e[0]]=t)}b(n,!0),n.p<e.length&&(a=e.charCodeAt(n.p))!==10&&(a!==13||e.charCodeAt(n.p+1)!==10)&&m.x(`each key-value declaration must be followed by an end-of-line`,n),b(n)}return r}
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
let pe=/^[a-z0-9-_]+$/i,me=!!``.isWellFormed;function S(e){let t=typeof e;if(t===`object`){if(Array.isArray(e))return`array`;if(typeof e.getUTCDate==`function`&&e instanceof Date)return`date`;if(globalThis.Temporal){if(e.until){if(e instanceof Temporal.ZonedDateTime)return`temporal/tz+uc`;if(e instanceof Temporal.PlainDateTime||e instanceof Temporal.PlainDate)return`temporal/uc`;if(e instanceof Temporal.PlainTime||e instanceof Temporal.Instant)return`temporal`;if(e instanceof Temporal.PlainYearMonth)return`temporal/x`}else if(e.toPlainDate&&e instanceof Temporal.PlainMonthDay||e.negated&&e instanceof Temporal.Duration)return`temporal/x`}}return t}function he(e){for(let t=0;t<e.length;t++)if(S(e[t])!==`object`)return!1;return e.length!=0}function ge(e){return JSON.stringify(e).replaceAll(``,`\\u007f`)}function _e(e){return ge(me?e.toWellFormed():e)}function et(e){if(pe.test(e))return e;if(me&&!e.isWellFormed())throw RangeError(`key contains illegal lone surrogates`);return ge(e)}function tt(e,t,n,r,i){if(n===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);switch(t){case`number`:if(isNaN(e))return`nan`;if(e===1/0)return`inf`;if(e===-1/0)return`-inf`;if(Number.isInteger(e)&&(r||!Number.isSafeInteger(e)))return e.toFixed(1);case`bigint`:case`boolean`:case`temporal`:return e.toString();case`string`:return _e(e);case`date`:if(isNaN(e.getTime()))throw TypeError(`cannot serialize invalid date`);return e.toISOString();case`object`:return nt(e,n,r,i);case`array`:return rt(e,n,r,i);case`temporal/tz+uc`:if(i){let t=e.timeZoneId,n=t.charCodeAt(0);if(n!==43&&n!==45&&(n!==85&&n!==71&&n!==90&&n!==69||t!==`UTC`&&t!==`UCT`&&t!==`Universal`&&t!==`Zulu`&&!t.startsWith(`GMT`)&&t!==`Greenwich`&&!t.startsWith(`Etc/`)))throw TypeError(`Temporal objects with an IANA timezone are not allowed in Temporal strict mode`)}case`temporal/uc`:if(i&&e.calendarId!==`iso8601`)throw TypeError(`Temporal objects with a non-default calendar are not allowed in Temporal strict mode`);return e.toString({calendarName:`never`,timeZoneName:`never`});case`temporal/x`:throw TypeError(`Unsupported `+e[Symbol.toStringTag])}}function nt(e,t,n,r){let i=Object.keys(e);if(i.length===0)return`{}`;let a=`{ `;for(let o=0;o<i.length;o++){let s=i[o];o&&(a+=`, `),a+=et(s)+` = `+tt(e[s],S(e[s]),t-1,n,r)}return a+` }`}function rt(e,t,n,r){if(e.length===0)return`[]`;let i=`[ `;for(let a=0;a<e.length;a++){if(a&&(i+=`, `),e[a]===null||e[a]===void 0)throw TypeError(`arrays cannot contain null or undefined values`);i+=tt(e[a],S(e[a]),t-1,n,r)}return i+` ]`}function it(e,t,n,r,i){if(n===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);let a=``;for(let o=0;o<e.length;o++)a+=`${a&&`
`}[[${t}]]
`,a+=at(0,e[o],t,n,r,i);return a}function at(e,t,n,r,i,a){if(r===0)throw Error(`Could not stringify the object: maximum object depth exceeded`);let o=``,s=``,c=Object.keys(t);for(let e=0;e<c.length;e++){let l=c[e];if(t[l]!==null&&t[l]!==void 0){let e=S(t[l]);if(e===`symbol`||e===`function`)throw TypeError(`cannot serialize values of type '${e}'`);let c=et(l);if(e===`array`&&he(t[l]))s+=(s&&`
`)+it(t[l],n?`${n}.${c}`:c,r-1,i,a);else if(e===`object`){let e=n?`${n}.${c}`:c;s+=(s&&`
`)+at(e,t[l],e,r-1,i,a)}else o+=c,o+=` = `,o+=tt(t[l],e,r,i,a),o+=`
`}}return e&&(o||!s)&&(o=o?`[${e}]
${o}`:`[${e}]`),o&&s?`${o}
${s}`:o||s}function C(e,{maxDepth:t=1e3,numbersAsFloat:n=!1,strictTemporal:r=!1}={}){if(S(e)!==`object`)throw TypeError(`stringify can only be called with an object`);let i=at(0,e,``,t,n,r);return i[i.length-1]===`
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
var ot=/* @__PURE__ */ e.n({TomlError:()=>m,parse:()=>x});function w(e,t){return e.find(({testSource:e})=>e?.files.test(t))?.testSource}function st(e){return e.replace(/\.\w+$/,``)}function ct(e,t,n){return n.length<=2e6||!w(e,t)}function lt(e,t,n){return n.length>2e6?[]:w(e,t)?.scan(n,t)??[]}const ut=/'[^'\n]*'|"[^"\n]*"|#.*|\/\/.*/g,dt=/(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|=[^=])/g,ft=/\b[A-Z][A-Z_\d]{2,}\b|\b(?:process|sys|os)\.\w+/g,pt=/\b(\w+) ={2,3} '[^']*'/g,mt=/[,({[&|+?:\\]$/,ht=/^\s*if\b(.*)[:)]\s*\{?\s*[\w.]+\(/,gt=/^\s*if\b(.*[^{\s])\s*\{?$/;function T(e){return`(?<![\\w$])${e.replace(/[$.]/g,`\\$&`)}(?![\\w$])`}function _t(e,t){let n=RegExp(`${T(e)}(?:: \\w+)? = (.*(?:(?<=\\()\\n(?:[ \\t].*\\n)*\\))?)`,`g`);return[...t.matchAll(n)].map(([,e=``])=>e)}function en(e,t){let[n=``,r=``]=[``,...e.split(`
`)].slice(t-1,t+1);return(ht.exec(r)??gt.exec(n))?.[1]}function tn(e,t){let n=e=>RegExp(`function ?\\(${T(e)}|${T(e)}\\)? =>`).test(t);return e.replace(pt,(e,t)=>n(t)?``:e)}var nn=class{tools;tree;#e;#t;#n=/* @__PURE__ */ new Map;constructor(e,t,n,r){this.tools=e,this.tree=t,this.#e=n,this.#t=r}isChanged(e){return this.#t.includes(e)}async isFixed(e,t,n=0){if(n>6)return!1;let r=[...new Set(e.match(ft))];if((await Promise.all(r.map(e=>this.#o(e)))).includes(!0))return!1;let i=await this.tree.text(t)??``,a=this.#r(t)?.neutralNames??[],o=[...new Set(tn(e,i).replace(ut,`""`).match(dt))].filter(e=>!a.includes(e)).map(e=>this.#i(`${n} ${e} ${t}`,()=>this.#a(e,t,i,n+1)));return(await Promise.all(o)).every(Boolean)}#r(e){return w(this.tools,e)?.skipConditions}#i(e,t){let n=this.#n.get(e)??t();return this.#n.set(e,n),n}async#a(e,t,n,r){if(await this.#o(e))return!1;let i=await this.#r(t)?.isFixedImport?.(e,n,{conditions:this,file:t,depth:r});if(i!==void 0)return i;let[a,...o]=_t(e,n);return!a||o.length>0||mt.test(a)?!1:this.isFixed(a,t,r)}#o(e){return this.#i(e,async()=>{let t=RegExp(T(e)),n=async(e,n)=>(await e.text(n)??``).split(`
`).filter(e=>t.test(e)).join(`
`),r=this.#t.map(async e=>await n(this.#e,e)!==await n(this.tree,e));return(await Promise.all(r)).includes(!0)})}};const rn=/^.*[/\\]|\s|\.exe$/g,an=/^(echo|printf|which|\S+ install)\b/;function E({root:e,paths:t}){return t.map(t=>`${e}/${t}`)}function D(e){return`(${e.map(e=>e.replace(/[\\^$.*+?()[\]{}|/]/g,`\\$&`)).join(`|`)})$`}function on(e,t){let{filterOptions:n=[],filterSwitches:r=[],otherSwitches:a}=t,o=[],s=[],c;for(let t of e){let e=c;if(c=void 0,e===`of filter`||!i.s(t.value)){e!==`of other option`&&(e?o:s).push(t);continue}let[l=``,u]=t.value.split(`=`),d=n.includes(l)||r.includes(l);d&&o.push(t),!(l===`--`||r.includes(l)||a?.test(l))&&u===void 0&&(c=d?`of filter`:`of other option`)}return{filters:o,paths:t.keepsPaths?[]:s}}function sn(e){return process.platform===`win32`?`"${e}"`:n.gt(e)}function cn(e,t,n){let r=e.map(({value:e})=>e.replace(rn,``)||`.`).join(` `);for(let i of n){let n=t.paths.filter(e=>i.files.test(e)),a=n.length>0&&i.call.exec(r);if(!a||a.index>0&&an.test(r))continue;let o=r.slice(0,a.index+a[0].length).split(` `).length,s=e.at(i.selectsFirst?o-1:-1)?.end??0,c=on(e.slice(o),i),{onlyTitles:l}=t,u=l&&c.filters.length===0?i.selectTitles?.(l)??[]:[],d=[...i.select({...t,paths:n}),...u].map(e=>` ${sn(e)}`),f=[...c.paths,...t.keepsFilters?[]:c.filters],p=c.paths.length+c.filters.length>0;return t.keepsFilters&&(d.length===0||i.addsToFilters&&p)?[]:[{start:s,end:s,text:d.join(``)},...f.map(({start:e,end:t})=>({start:e-1,end:t,text:``}))]}return[]}function ln(e,t){let{commands:n,hasSyntaxError:r}=i.t(e,{stopAtShells:!0});if(r)return e;let a=[...new Map(n.map(e=>[e.written[0]?.start,e])).values()].flatMap(t),o=e;for(let{start:e,end:t,text:n}of a.sort((e,t)=>t.start-e.start||t.end-e.end))o=o.slice(0,e)+n+o.slice(t);return o}function un(e,t,n){let r=[...e.flatMap(({selector:e})=>e??[]),...e.flatMap(({taskFile:e})=>e?.selector??[])];return ln(t,({written:e})=>cn(e,n,r))}function dn(e,t){let n=process.platform===`win32`?`cd .`:`true`;return ln(t,({written:t,started:r})=>{let i=[r.name,...r.args].join(` `),[a,o]=[t[0],t.at(-1)],s=e.some(e=>e.checksStyle?.test(i));return a&&o&&s?[{start:a.start,end:o.end,text:n}]:[]})}function O(e){let t=c.posix.dirname(e);return t===`.`?[t]:[t,...O(t)]}function fn(e,t,n,r){let i=[];for(let a of new Set(t.flatMap(O)))for(let t of e.flatMap(({taskFile:e})=>e??[])){let e=c.posix.join(a,t.name),o=n(e);o!==void 0&&i.push({path:e,kind:t,text:o,rewrittenText:t.rewriteTasks(o,r)})}return i}function k({originals:e,checkout:n},r){let i=e.map(e=>t.k(e,r)).find(e=>e!==void 0);return i===void 0?void 0:(0,c.join)(n,i)}function A(e){return(0,o.statSync)(e,{throwIfNoEntry:!1})?.isDirectory()??!1}function j(e,t){(0,o.statSync)(e,{throwIfNoEntry:!1})?.isFile()&&process.platform===`win32`?(0,o.copyFileSync)(e,t):(0,o.symlinkSync)(e,t,`junction`)}function pn(e,n,{originals:r,checkout:i,relocated:a}){let{size:s,mode:c}=(0,o.statSync)(e),l=s<1048576?t.A(e):void 0;if(!l||l.includes(0)){(0,o.copyFileSync)(e,n);return}let u=e=>Buffer.from(e).toString(`latin1`),d=[...a?[a]:[],...r.map(e=>({from:e,to:i}))],f=new Map(d.map(e=>[u(e.from),u(e.to)])),p=[...f.keys()].map(e=>e.replace(/[^\w/]/g,`\\$&`)),m=RegExp(`(?:${p.join(`|`)})(?![\\w.-])`,`g`),ee=l.toString(`latin1`).replace(m,e=>f.get(e)??e);(0,o.writeFileSync)(n,ee,{encoding:`latin1`,mode:c})}function M(e,n,r,i,a=``){let s=(0,o.lstatSync)(n,{throwIfNoEntry:!1});return s&&!s.isDirectory()?[]:((0,o.mkdirSync)(n,{recursive:!0}),(0,o.readdirSync)(e,{withFileTypes:!0}).flatMap(l=>{let[u,d]=[(0,c.join)(e,l.name),(0,c.join)(n,l.name)],f=r(a+l.name);if(f===`skip`)return[];if(l.isDirectory()&&(f===`open`||f===`link-files`||f===`rewrite`))return M(u,d,r,i,`${a}${l.name}/`);if(s&&(0,o.lstatSync)(d,{throwIfNoEntry:!1}))return[];if(typeof f==`object`)return j(f.linkTo,d),[f.linkTo];if(l.isSymbolicLink()){let n=(0,o.readlinkSync)(u),r=(0,c.resolve)((0,c.dirname)(d),n),a=[i.checkout,i.relocated?.to].some(e=>e&&t.k(e,r)!==void 0)?r:k(i,(0,c.resolve)(e,n));return j(a??u,d),a??[]}return f===`link`||f===`link-files`||!l.isFile()?j(u,d):f===`rewrite`?pn(u,d,i):(0,o.copyFileSync)(u,d),[]}))}function N({files:e},...t){return[...new Set(e.filter(e=>t.includes(c.posix.basename(e))).map(c.posix.dirname))]}function P({checkout:e,ignored:n},r){return n.filter(n=>r(n)&&t.D(e,n)&&A((0,c.dirname)((0,c.join)(e,n))))}function mn(e,t){let n=(0,c.dirname)(e);if(n!==e)return(0,o.existsSync)((0,c.join)(n,t))?(0,c.join)(n,t):mn(n,t)}function hn({ignored:e},t){return e.some(e=>e.split(`/`).includes(t))}var gn=`# Starts a compiled test binary, and keeps what it prints. The runner's part of this script, above, defines three
# functions: \`is_test_binary PATH\`, \`only_lists_tests ARGUMENT\u2026\`, and \`run_binary ARGUMENT\u2026\`, which prints the results.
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
`;function _n(e){let[t=``,n=``,r=``,...i]=(0,u.stripVTControlCharacters)(e).trimEnd().replaceAll(``,``).split(`
`),a=/^exit (\d+)$/.exec(i.at(-1)??``)?.[1];return{folder:t,binary:n,args:r,lines:a?i.slice(0,-1):i,exitCode:a?Number(a):void 0}}function er(e,t){return`#!/bin/sh
_runner=${e}
${t}
${gn}`}const F=String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60`,I=String.raw`/\*[^]*?(?:\*/|$)|//.*`,tr=String.raw`[@#]\[?[\w:]+(?:\((?:[^\n()]|\([^\n()]*\))*\))?\]?\s+`,nr=RegExp(String.raw`(?:${tr}){1,12}(?:\w+ ){0,3}(?:fn|fun|void) (\w+)`,`g`);function rr(e,t,n){return[...e.replace(RegExp(I,`g`),``).matchAll(nr)].filter(([e])=>t(e)).map(([e,t=``])=>({title:t,isSuite:!1,guard:n(e)?``:void 0}))}var ir=/* @__PURE__ */ e.n({EXECUTION:()=>dr});const ar=RegExp(`${I}|${F}`,`g`),or=/^(?=func )/m,sr=/^func (Test(?![a-z])\w*)\(\w+ \*testing\.T\)/,cr=/(?:\bif (?<condition>[^{\n]*)\{\s*|(?<own>^\t|T\) \{ ))?\w+\.Skip(?:f|Now)?\(/gm,lr=/^(Test(?!Main$)|Fuzz)/,ur=/\/\/.*output:/i,dr={testSource:{files:/\.go$/,scan:function(e,t){return t.endsWith(`_test.go`)?e.replace(ar,e=>e.startsWith(`/`)?``:`""`).split(or).flatMap(e=>{let t=sr.exec(e)?.[1];return t?{title:t,isSuite:!1,guard:function(e){let t=[...e.matchAll(cr)].map(({groups:e={}})=>e.own?``:e.condition);return t.length===0||t.includes(void 0)?void 0:t.join(` `)}(e)}:[]}):[]},skipConditions:{neutralNames:[`true`,`false`,`nil`,`int`,`os`,`runtime`,`testing`]},isReported:function({titles:[e=``],line:t,lastLine:n},r){return e.startsWith(`Example`)?r.slice(t-1,n).some(e=>ur.test(e)):lr.test(e)},loadErrors:{missingModule:[/(?:no required module provides package|no non-test Go files in) ([^\s;]+)/g,/package (\S+) is not in (?:std|GOROOT)/g],missingName:[/(?:undefined:|has no field or method|unknown field|arguments in call to) (?:\w+\.)*(\w+)/g]}}};var fr=/* @__PURE__ */ e.n({EXECUTION:()=>_r});const pr=/@Test\b/,mr=/@(Disabled|Ignore)\b/,hr=/@(RepeatedTest|TestFactory|TestTemplate)\b/,gr=/(?<=@DisplayName\(\s*")[^"\\]*/,L=/\.(java|kt)$/,_r={testSource:{files:L,scan:e=>rr(e,e=>pr.test(e),e=>mr.test(e)),exportsCode:()=>!0,fixedPartsOfTitle:function({titles:e,line:t,lastLine:n,parameterised:r},i){let a=i.slice(t-1,n).join(`
`);return r||hr.test(a)?[]:gr.exec(a)??e.at(-1)?.split(`_`)??[]},loadErrors:{missingModule:[/package (\S+) does not exist/g],missingName:[/symbol: +(?:method|class|variable) (\w+)/g]}}},ei=[String.raw`(?<![\w.$])(?<callee>x?(?:it|test|specify|describe|context|suite))`,String.raw`(?<marks>(?:\.(?:skip|todo|only|concurrent|sequential|failing|fails))*)`,String.raw`(?:\.(?:skipIf|runIf)\((?<condition>[^()\n]*)\))?`,String.raw`\(\s*(?<title>${F})\s*(?:(?<withoutBody>\))|,\s*(?<options>\{[^{}]*\})?)`].join(``),ti=RegExp(`${I}|${ei}|${F}`,`g`),ni=/^`.*\$\{|\\[^'"`\\]|\n/s,ri=/\b(?:skip|todo)\s*:\s*((?:'[^']*'|"[^"]*"|[^,}])*)/,ii=/describe|context|suite/,ai=/(?:\brequire\(|\bimport\(|\bfrom |\bimport )\s*['"]([^'"]+)/g,oi=/require\((?!['"])/;async function si(e,t){let{conditions:n,file:r,depth:i}=t;if(!e.startsWith(`.`)||i>6)return(0,s.isBuiltin)(e);let a=c.posix.join(c.posix.dirname(r),e);for(let e of[a,`${a}.js`,`${a}.ts`]){let t=await n.tree.text(e);if(t!==void 0)return n.isChanged(e)||oi.test(t)?!1:ci(t,{conditions:n,file:e,depth:i+1})}return!1}async function ci(e,t){let n=[...e.matchAll(ai)].map(([,e=``])=>si(e,t));return n.length===0&&!e.includes(`
`)?!1:(await Promise.all(n)).every(Boolean)}const li={neutralNames:[`true`,`false`,`null`,`undefined`,`typeof`,`in`,`Number`,`parseInt`,`process`,`os`],async isFixedImport(e,t,n){let r=`^(?:import|const|var|let) [^=;]*?${T(e)}[^=;]*?(?:from |= require\\()'?"?.*`,[i]=RegExp(r,`m`).exec(t)??[];if(i)return _t(e,t).length<=1&&ci(i,n)}};var ui=/* @__PURE__ */ e.n({EXECUTION:()=>ea});const di=/\b([xf]?it|x?test|x?specify)\s*[.(]/,fi=/^(module\.)?exports\b|^export /m,pi=/(?<=\b(?:require|import|from)\s*\(?\s*['"])\.[^'"\n]*/g,mi=/(?<=(?:^|\+)\s*['"])[^'"]*/g,hi=/\$\{[^}]*\}|%[a-z#$]|\$[\w.#]+/,gi=/\.(?:[cm]?tsx?|jsx)$/,_i=/\.[cm]?js$/,R=/\.[cm]?[jt]sx?$/,ea={testSource:{files:R,scan:function(e){return[...e.matchAll(ti)].flatMap(({groups:e})=>{let{callee:t,marks:n=``,condition:r,title:i=``,withoutBody:a,options:o=``}=e??{};if(!t||ni.test(i))return[];let s=t.startsWith(`x`)||n.includes(`skip`)||n.includes(`todo`)||a;return{title:i.slice(1,-1).replace(/\\(.)/g,`$1`),isSuite:ii.test(t),guard:s?``:r??ri.exec(o)?.[1]}})},skipConditions:li,exportsCode:e=>fi.test(e),isReported:({line:e},t)=>di.test(t[e-1]??``),fixedPartsOfTitle:function({parameterised:e,titles:t}){if(!e)return;let n=t.at(-1)??``;return(n.includes(`+`)?n.match(mi):null)??n.split(hi)},importsOf:function(e,t){return(t.match(pi)??[]).map(t=>c.posix.join(e,`..`,t).replace(R,``))},isCompiledFrom:function(e,t){if(!gi.test(e)||!_i.test(t))return!1;let n=st(e).replace(/^[^/]*\//,``);return`/${st(t)}`.endsWith(`/${n}`)},loadErrors:{missingModule:[/Cannot find (?:module|package) '([^']+)'/g,/Failed to (?:load url|resolve import) "?([^\s"]+)/g],missingName:[/(?:export named|Named export|no exported member(?: named)?) '([\w$]+)'/g,/Property '([\w$]+)' does not exist/g,/([\w$]+)\)? is not a (?:function|constructor)/g],filesOfModule:e=>[`.js`,`.ts`,`.tsx`].map(t=>e.replace(/\.js$/,``)+t)}}};var ta=/* @__PURE__ */ e.n({EXECUTION:()=>ca});const na=/("""|''').*?(\1|$)/gs,ra=/^(?=(?:class|def|async def|if|try|for|with)\b)/m,ia=/^@.*fixture/m,aa=/^class (Test|.*TestCase)/,oa=/(?<!fixture.{0,200}\n)^(?: {4}|\t)(?:async )?def (test\w*)/gm,sa=/^(?:async )?def (test\w*)/g,z=/\.py$/,ca={testSource:{files:z,scan:function(e){let t=e.replace(na,`""`).split(ra);return t.flatMap((e,n)=>ia.test(t[n-1]??``)?[]:[...e.matchAll(aa.test(e)?oa:sa)].map(([,e=``])=>({title:e,isSuite:!1})))},skipConditions:{neutralNames:[`True`,`False`,`None`,`not`,`and`,`or`,`is`,`in`,`if`,`else`,`hasattr`,`getattr`,`int`,`sys`,`os`,`platform`,`shutil`,`sysconfig`,`pytest`,`unittest`],async isFixedImport(e,t,{conditions:n,depth:r}){let i=`^from \\.*([\\w.]+) import (?:\\([^)]*|.*)${T(e)}(?! as)`,a=RegExp(i,`m`).exec(t)?.[1];if(!a)return;if(_t(e,t).length>0)return!1;let o=`/${a.replaceAll(`.`,`/`)}.py`,[s,c]=(await n.tree.list()).filter(({path:e})=>`/${e}`.endsWith(o));return!s||c||n.isChanged(s.path)?!1:n.isFixed(e,s.path,r)}},supportFiles:/(^|\/)(conftest|__init__)\.py$/,needsTaskInterpreter:!0,loadErrors:{missingModule:[/No module named '([\w.]+)'/g],missingName:[/(?:cannot import name|has no attribute) '([\w$]+)'/g],filesOfModule:e=>[`${e}.py`]}}};var la=/* @__PURE__ */ e.n({EXECUTION:()=>da});const ua=/[[:]test\b/,da={testSource:{files:/\.rs$/,scan:e=>rr(e,e=>ua.test(e)&&!e.includes(`cfg`),e=>e.includes(`#[ignore`)),exportsCode:()=>!0,testTargets:/(^|\/)tests\/[^/]+\.rs$/,loadErrors:{missingModule:[],missingName:[/(?:unresolved imports?|could not find|cannot find [\w ,]+?|no [\w ]+? named|no field) `(?:\w+::)*(\w+)`/g,/this (?:function|method) takes \d+ arguments? [\s\S]{0,2000}?\bfn (\w+)/g]}}},fa=/\.(sh|bash|bats|zsh)$|(?<!\.[A-Za-z]\w{0,7})$/;var pa=/* @__PURE__ */ e.n({EXECUTION:()=>ma});const ma={testSource:{files:fa,scan:()=>[],isReported:()=>!1}};var ha=`# The \`runner\` setting applies to \`cargo run\` too. Cargo puts a hash in the name of a test binary and of no program that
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
`;const ga={ok:`passed`,FAILED:`failed`,ignored:`skipped`},_a=/^test (\S+)(?: - should panic)? \.\.\. /,eo=/(ok|FAILED|ignored)(?:, .*)?$/,to=/^test (\S+\.rs) - (.*?) ?\(line (\d+)\)(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/gm;function B(e,t,n){let r=ga[n];return{runner:`cargo`,file:e,name:t,status:r,guard:r===`skipped`?``:void 0}}function no({folder:e,binary:n}){let r=(0,c.basename)(n).replace(/-[0-9a-f]+$/,``),i=t.O((0,c.join)(e,`tests`)).find(e=>e.replace(/\.rs$/,``).replaceAll(`-`,`_`)===r);if(i?.endsWith(`.rs`))return()=>(0,c.join)(e,`tests`,i);let a=i?(0,c.join)(e,`tests`,i):(0,c.join)(e,`src`);return e=>[...e.map((t,n)=>(0,c.join)(...e.slice(0,e.length-n))).flatMap(e=>[`${e}.rs`,(0,c.join)(e,`mod.rs`)]),`lib.rs`,`main.rs`].map(e=>(0,c.join)(a,e)).find(e=>(0,o.existsSync)(e))}function ro(e){let t=[],n;for(let r of e.split(`
`)){let[e=``,i=n]=_a.exec(r)??[],a=i&&eo.exec(r.slice(e.length))?.[1];i&&a&&t.push([i,a]),n=a?void 0:i}return t}const io=process.arch===`arm64`?`aarch64`:`x86_64`,ao=[`unknown-linux-gnu`,`unknown-linux-musl`,`apple-darwin`].map(e=>`${io}-${e}`),oo=/^(?!.*\b(not|any)\().*(wasm|target_os\s*=\s*\\?"none)/;function so(e){let t=``;return e.split(`
`).some(e=>{if(/^\s*\[/.test(e)&&(t=e),!/^[^#]*\brunner\s*=/.test(e))return!1;let n=t+e.slice(0,e.lastIndexOf(`runner`));return n.includes(`cfg(`)?!oo.test(n):ao.some(e=>n.includes(e))})}function co(e,n,r){let i=e.CARGO_HOME??(0,c.join)((0,l.homedir)(),`.cargo`),a=[`config.toml`,`config`].flatMap(e=>[t.N(n,(0,c.join)(`.cargo`,e))??``,t.M((0,c.join)(i,e))??``]);return/\s/.test(r)||a.some(so)?{}:Object.fromEntries(ao.map(e=>[`CARGO_TARGET_${e.toUpperCase().replaceAll(`-`,`_`)}_RUNNER`,r]))}var lo=/* @__PURE__ */ e.n({EXECUTION:()=>go});const uo=`cargo-test`,fo=/^ +Running (unittests |tests[\\/])\S+ \(.*\)$/m,po=/^ +Doc-tests |no targets matched/m,mo="its test binaries did not pass through the gate's wrapper, as happens with a `runner` of your own, with another `--target`, in a container and on Windows",ho=/(?:^|\/)tests\/([^/]+?)(?:\.rs|\/main\.rs)$/,go={probe:{files:()=>({[uo]:er(`cargo`,ha)}),shim:{name:`cargo`,programs:[`cargo`],script:`# Records each \`cargo test\`, so that the gate notices one whose binaries do not pass through its wrapper.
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
`},env:function({env:e,root:t,probeFolder:n}){if(process.platform===`win32`)return{};let r=Object.entries(co(e,t,(0,c.join)(n,uo)));return Object.fromEntries(r.filter(([t])=>!(t in e)))}},resultReader:{readLog:function(e){let t=e.lines.join(`
`),n=no(e),[r=``,...i]=t.split(/^(?:failures|successes):$/m),a=new Map(i.flatMap(e=>e.split(/^---- /m)).map(e=>[e.split(` `,1)[0],e.replace(/.*\n/,``)])),o=ro(r).map(([e,t])=>{let r=e.split(`::`),i=t===`FAILED`?a.get(e)?.trim().split(`
`,20).join(`
`):void 0;return{...B(n(r.slice(0,-1)),r.join(` > `),t),message:i}});e.exitCode!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({...B(n([]),``,`FAILED`),message:e.lines.slice(-20).join(`
`)});let s=/^running \d+ tests?$/m.test(t)&&!/^test result: /m.test(t)?[`The tests in ${n([])??e.folder} stopped before all had run.`]:[];return{tests:o,filtered:/ [1-9]\d* filtered out;/.test(t)?o.flatMap(({file:e})=>e?{file:e}:[]):[],runners:[`cargo`],unfinished:s}},failedLine:/^test .* FAILED\n/m,readOutput:function(e){let t=(e.includes(` Doc-tests `)?[...e.matchAll(to)]:[]).map(([,e,t,n,r=``])=>({...B(e,`${t||`crate`} (documentation)`,r),line:Number(n)}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}},findRunsWithoutResults:function(e){let{launches:t,loggedLaunches:n,hasRecordedRuns:r,hasBinaryLogs:i,output:a}=e,o=fo.test(a);return t.length===0?o&&!r&&!i?[{runner:`cargo`,cause:mo}]:[]:!o&&po.test(a)?[]:t.filter(({pid:e})=>!n.includes(`${e}`)).map(({runner:e,version:t})=>({runner:e,version:t,cause:mo}))}},selector:{call:/(^| )cargo( \+\S+)? t(est)?(?= |$)/,files:/\.rs$/,filterOptions:[`--test`,`--bin`,`--example`,`--bench`,`--skip`],filterSwitches:[`--lib`,`--bins`,`--tests`,`--doc`,`--examples`,`--benches`,`--all-targets`,`--exact`,`--ignored`],otherSwitches:/^(-[qvr]+|--(quiet|verbose|release|workspace|all|all-features|no-.*|locked|offline|frozen|nocapture))$/,select:function({paths:e}){let t=e.map(e=>ho.exec(e)?.[1]);return t.includes(void 0)?[`--tests`]:t.map(e=>`--test=${e}`)},selectsFirst:!0,addsToFilters:!0,directCommand:{projectFiles:[`Cargo.toml`],commandFor:()=>({command:`cargo test`})}},inlineTests:{files:/\.rs$/,enabling:/#\[[\w:]*(test|case).*|#!?\[(cfg|path|doc *=).*|\bmod \w+;|```.*/g,disabling:/#!?\[(cfg(?!\(test\))|ignore|path).*|\/\*/g,restore:{withEarlierTests:r.ut,compileError:/^error: could not compile/m}}};var _o=/* @__PURE__ */ e.n({EXECUTION:()=>es});const es={isolation:{removed:[`COVERAGE_FILE`]}},ts=/\.(cs|fs|vb)$/,ns=/^[\w\t ]*\b(?:class|record|module|type) +(\w+)/gim,rs=/test|spec/i,is=/(?<=^|\/)bin\/.*/;function as(e,t){let[n,r]=[e.split(`/`),t.split(/[\\/]/)];return n.findIndex((e,t)=>e!==r[t])}function os(e,r){let i=r.filter(e=>ts.test(e)),a=n.x(i,e=>c.posix.parse(e).name),o=/* @__PURE__ */ new Map;return(r,s)=>{let l=r.split(`.`),u=l.pop()??``,d=t.k(e,s)??``,f=e=>e.split(`/`).filter(e=>l.includes(e)).length,[p]=[...a.get(u)??function(r,a){let s=a.replace(is,``),l=o.get(s)??function(e,r){let i=r.flatMap(n=>Array.from((t.M((0,c.join)(e,n))??``).matchAll(ns),([,e=``])=>({name:e,file:n})));return n.x(i,({name:e})=>e)}(e,i.filter(e=>e.startsWith(s)||rs.test(e)));return o.set(s,l),(l.get(r)??[]).map(({file:e})=>e)}(u,d)].sort((e,t)=>as(t,d)-as(e,d)||f(t)-f(e));return p}}var ss=`<!--
  Adds the TRX logger to those of each test project. \`dotnet test\` takes a logger as an option too, but that would
  replace the loggers of the project file, and Microsoft.Testing.Platform refuses it.
  VSTest runs a logger only once. So where the user has this one, nothing is added, and the shim takes the user's report.
-->
<Project>
  <Import Project="$(AGENT_GATE_OWN_TARGETS)" Condition="Exists('$(AGENT_GATE_OWN_TARGETS)')" />

  <Target
    Name="AgentGateAddLogger"
    BeforeTargets="VSTest"
    Condition="'$(AgentGateReports)' != '' And '$(TestingPlatformDotnetTestSupport)' != 'true'">
    <PropertyGroup>
      <AgentGateSettingsFile>$(VSTestSetting)</AgentGateSettingsFile>
      <AgentGateSettingsFile Condition="'$(AgentGateSettingsFile)' == ''">$(RunSettingsFilePath)</AgentGateSettingsFile>
    </PropertyGroup>
    <ReadLinesFromFile File="$(AgentGateSettingsFile)" Condition="Exists('$(AgentGateSettingsFile)')">
      <Output TaskParameter="Lines" PropertyName="AgentGateSettings" />
    </ReadLinesFromFile>
    <PropertyGroup>
      <AgentGateLoggers>$(VSTestLogger) $(AgentGateSettings)</AgentGateLoggers>
      <AgentGateReport>$(AgentGateReports)/$([System.Guid]::NewGuid().ToString('N')).trx</AgentGateReport>
      <VSTestLogger Condition="!$(AgentGateLoggers.ToLowerInvariant().Contains('trx'))">$(VSTestLogger);trx%3BLogFileName=$(AgentGateReport)</VSTestLogger>
    </PropertyGroup>
  </Target>
</Project>
`;const cs=/(?:\[(?:[^\n[\]]|\[[^\n[\]]{0,300}\]){1,300}\]\s+){1,12}(?:\w+ ){0,3}(?:void|Task|ValueTask) (\w+)\(/g,ls=/[[,] *(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod) *[\](,]/,us=/\b(Fact|Theory)\(Skip *= *"[^"]*"\)|\[(Ignore|Explicit)\b/,ds={files:/\.cs$/,scan:function(e){return[...e.replace(RegExp(I,`g`),``).matchAll(cs)].filter(([e])=>ls.test(e)).map(([e,t=``])=>({title:t,isSuite:!1,guard:us.test(e)?``:void 0}))},exportsCode:()=>!0};var fs=/* @__PURE__ */ e.n({EXECUTION:()=>ms});const ps=/^[\p{L}\p{N}_.]+$/u,ms={probe:{files:()=>({"dotnet/agent-gate.targets":ss}),shim:{name:`dotnet`,programs:[`dotnet`],script:`# Has \`dotnet test\` write a TRX report for each test project, into a folder of the gate's.
[ -n "$AGENT_GATE_RESULTS" ] && [ "$1" = test ] || return 0
has "$*" -h --help '-[?]' -t --list-tests --test-modules && return 0
# MSBuild gives these characters a meaning in the value of a property.
case $AGENT_GATE_RESULTS in *[\\;,%]*) return 0 ;; esac

_reports=$AGENT_GATE_RESULTS/dotnet-test
if ! mkdir -p "$_reports" 2>/dev/null || ! _output=$(mktemp "$_reports/output.XXXXXX" 2>/dev/null); then
  printf '\\nagent-gate: cannot record the results of dotnet-test: the folder cannot be written\\n' >&2
  return 0
fi
# A runner that a test starts is not watched.
unset AGENT_GATE_RESULTS
shift

_has_assembly= _has_own_logger=
for _argument; do
  case $_argument in
    *[Tt][Rr][Xx]*) _has_own_logger=yes ;;
    *.runsettings) grep -q -i -s trx "\${_argument#-*[:=]}" && _has_own_logger=yes ;;
    -* | *=*) ;;
    *.dll | *.exe) _has_assembly=yes ;;
  esac
done
# Given an assembly, \`dotnet test\` does without MSBuild.
if [ -z "$_has_assembly" ]; then
  _targets=$_probes/dotnet/agent-gate.targets
  export AGENT_GATE_OWN_TARGETS="$CustomAfterMicrosoftCommonTargets" CustomAfterMicrosoftCommonTargets="$_targets"
  set -- "-p:AgentGateReports=$_reports" "$@"
elif [ -z "$_has_own_logger" ]; then
  set -- --logger "trx;LogFileName=$_output.trx" "$@"
fi
: >"$_output.start"
"$_name" test "$@" >"$_output"
_code=$?

# The logger prints the path of each report, after a label in the user's language.
grep -a -v -F "$_reports/" "$_output" | tee "$_output.shown"
LC_ALL=C sed -n 's|^[^ /][^/]*\\(/.*\\.trx\\)$|\\1|p' "$_output.shown" | sort >"$_output.own"
# Projects that write one and the same report overwrite each other's results.
if [ -z "$(uniq -d "$_output.own")" ]; then
  _count=0
  while IFS= read -r _report; do
    _count=$((_count + 1))
    [ "$_report" -nt "$_output.start" ] && cp "$_report" "$_output.$_count.trx"
  done <"$_output.own"
fi
rm -f "$_output" "$_output.start" "$_output.shown" "$_output.own"
exit "$_code"
`}},resultReader:{reports:{files:/\.trx$/,read:async e=>(await Promise.resolve().then(()=>require("./trx.cjs"))).readTrxReports(e)}},testSource:ds,selector:{call:/(^| )dotnet test(?= |$)/,files:ts,filterOptions:[`--filter`],select:function({titles:e}){return e.length===0||!e.every(e=>ps.test(e))?[]:[`--filter`,e.map(e=>`FullyQualifiedName~${e}`).join(`|`)]},selectsFirst:!0,addsToFilters:!0,keepsPaths:!0}};var hs=`# \`-exec\` applies to \`go run\` too.
is_test_binary() {
  case $1 in *.test) true ;; *) false ;; esac
}

only_lists_tests() {
  case " $* " in *" -test.list"*) true ;; *) false ;; esac
}

run_binary() {
  "$_binary" -test.v=true "$@" 2>&1
}
`;const gs={PASS:`passed`,FAIL:`failed`,SKIP:`skipped`},_s=/--- (PASS|FAIL|SKIP): (\S+) \(\d+\.\d+s\)$/;function ec(e){let n=/* @__PURE__ */ new Map;for(let r of t.O(e).filter(e=>e.endsWith(`_test.go`))){let i=(0,c.join)(e,r);for(let[a,o]of(t.N(e,r)??``).split(`
`).entries()){let e=/^func (\w+)\(/.exec(o)?.[1];e&&n.set(e,{file:i,line:a+1})}}return n}function tc(e){return/_(windows|darwin|linux|\w+bsd|js|wasm|arm64|amd64)_test\.go$/.test(e)||/^\/\/go:build/m.test(t.N((0,c.dirname)(e),e)??``)}function nc(e,t){let[,n=``]=/-test\.run=([^\s/]*)/.exec(t)??[],[,r]=/-test\.skip=([^\s/]+)(?!\S)/.exec(t)??[];try{return!RegExp(n).test(e)||r!==void 0&&RegExp(r).test(e)}catch{return!1}}var rc=/* @__PURE__ */ e.n({EXECUTION:()=>cc});const ic=`go-test`,ac=/\/go['"]? +test\b/,oc=/^ok {2}\t\S+\t(\d+\.\d+s|\(cached\))|"Output":"ok {2}\\t/m,sc=e=>e.flatMap(e=>[`-${e}`,`--${e}`]),cc={probe:{files:()=>({[ic]:er(`go`,hs)}),shim:{name:`go`,programs:[`go`],script:`# Sets the flag for this call alone: Makefiles hand $(GOFLAGS) to \`go build\`, which refuses it.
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
`},env:function({env:{GOFLAGS:e=``},command:t,probeFolder:n}){if(process.platform===`win32`||!ac.test(t)||e.includes(`-exec=`))return{};let r=(0,c.join)(n,ic);return{GOFLAGS:`${e} ${/\s/.test(r)?`'-exec="${r}"'`:`-exec=${r}`}`}}},resultReader:{readLog:function({folder:e,args:t,lines:n,exitCode:r}){let i=ec(e),a=/* @__PURE__ */ new Map,o=[],s=n.findLast(e=>e===`PASS`||e===`FAIL`),c=s===`PASS`&&r===0,l=(e,t)=>{let n=e.split(`/`),r=t===`failed`?a.get(e)?.slice(0,20).join(`
`):void 0;c&&t===`failed`||o.push({runner:`go`,...i.get(n[0]??``),name:n.join(` > `),status:t,message:r}),a.delete(e)},u=``;for(let e of n){let[,t,n=``]=/^=== (RUN|CONT|NAME) +(\S*)$/.exec(e)??[],[,r,i=``]=_s.exec(e)??[];t&&(u=n),t===`RUN`?a.set(n,[]):r&&a.has(i)?l(i,gs[r]):t||a.get(u)?.push(e.trim())}let d=new Set(o.map(({file:e})=>e)),f=new Set([...i].flatMap(([e,{file:t}])=>e.startsWith(`Test`)&&!d.has(t)?t:[]));for(let e of[...f].filter(e=>!tc(e)))o.push({runner:`go`,file:e,name:``,status:`passed`});let p=a.size===0&&s!==void 0;return r!==0&&!o.some(({status:e})=>e===`failed`)&&o.push({runner:`go`,file:e,name:``,status:`failed`,message:n.slice(-20).join(`
`)}),{tests:o,filtered:[...i].flatMap(([e,{file:n}])=>nc(e,t)?{file:n,title:e}:[]),runners:[`go`],unfinished:p?[]:[`The tests in ${e} stopped before all had run.`]}},failedLine:/^\W?--- FAIL: .*\n/m,readOutput:function(e){let t=[...e.matchAll(/^FAIL\t(\S+) \[((?:build|setup) failed)\]$/gm)].map(([,e=``,t])=>({runner:`go`,name:``,status:`failed`,message:`${e}: ${t}`}));return{tests:t,runners:t.map(({runner:e})=>e),unfinished:[]}},findRunsWithoutResults:function(e){let{launches:t,loggedLaunches:n,hasRecordedRuns:r,output:i}=e;if(n.length>0||!oc.test(i))return[];let[a]=t;return!a&&r?[]:[{runner:`go`,version:a?.version,cause:`its test binaries did not pass through the gate's wrapper, as happens when go is not called through PATH, in a container and on Windows`}]}},selector:{call:/(^| )go test(?= |$)/,files:/_test\.go$/,filterOptions:sc([`run`,`skip`,`bench`,`fuzz`]),filterSwitches:sc([`short`,`failfast`]),otherSwitches:/^--?(v|race|cover|json|x)$/,select:function(e){let t=new Set(E(e).map(e=>c.posix.dirname(e))),n=[...new Set(e.titles)],r=n.length>0?[`-run=^(${n.join(`|`)})$`]:[];return[...t,...r,...e.keepsFilters?[`-vet=off`]:[]]},selectsFirst:!0,directCommand:{projectFiles:[`go.mod`],commandFor:()=>({command:`go test`})}}};var lc=/* @__PURE__ */ e.n({EXECUTION:()=>uc});const uc={selector:{call:/(^| )gradlew?( \S+)* \S*test(?= |$)/,files:L,filterOptions:[`--tests`],filterSwitches:[`--fail-fast`],select:function({paths:e}){return[...e.flatMap(e=>[`--tests`,c.posix.parse(e).name]),`--no-daemon`,`--no-build-cache`]},selectsFirst:!0}};function V(e,t){return{files:()=>t,manifest:{file:`node-runners`,lines:[e]}}}function dc(e,t,n){return{projectFiles:[`package.json`],commandFor({source:r,manifests:i}){let a=n?.test(r);return a||i.includes(`"${e}`)?{command:`npx --no -- ${t}`,isCertain:a}:void 0}}}var fc=/* @__PURE__ */ e.n({EXECUTION:()=>pc});const pc={probe:V(`jest-entry.cjs`,{"jest-entry.cjs":`const { launchOfPackage } = require('./launch.cjs');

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
`}),currentTestFile:{files:R,expression:`(host.expect && host.expect.getState && host.expect.getState().testPath)`},selector:{call:/(^| )(jest(\.js)?|react-scripts test)(?= |$)/,files:R,filterOptions:[`-t`,`--testNamePattern`,`--testPathPattern`,`--testPathPatterns`,`--testPathIgnorePatterns`,`--shard`,`--changedSince`],filterSwitches:[`-o`,`--onlyChanged`,`--onlyFailures`,`--lastCommit`,`--findRelatedTests`,`--runTestsByPath`,`-b`,`--bail`],otherSwitches:/^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit))$/,select:e=>[`--runTestsByPath`,...E(e)],selectTitles:e=>[`--testNamePattern=${D(e)}`],directCommand:dc(`jest`,`jest`)}};var mc=/* @__PURE__ */ e.n({EXECUTION:()=>hc});const hc={checksStyle:a.j([...a.A,...a.k])};var gc=/* @__PURE__ */ e.n({EXECUTION:()=>_c});const _c={selector:{call:/(^| )mvnw?( \S+)* (test|verify|package|install)(?= |$)/,files:L,filterSwitches:[`-Dtest`,`-Dgroups`,`-DexcludedGroups`],select:function({paths:e}){return[`-Dtest=${e.map(e=>`${c.posix.parse(e).name}*`).join(`,`)}`,`-Dsurefire.failIfNoSpecifiedTests=false`]}}};var el=/* @__PURE__ */ e.n({EXECUTION:()=>tl});const tl={probe:V(`mocha-entry.cjs`,{"mocha-entry.cjs":`// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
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
  // The gate sets this variable when it wants to know which tests reach a line.
  const nameFile = ({ file }) => Object.assign(process.env, { AGENT_GATE_TEST_FILE: file ?? '-' });
  if (process.env.AGENT_GATE_TEST_FILE) for (const event of ['suite', 'test']) on(event, nameFile);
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
`}),currentTestFile:{files:R,expression:`host.process.env.AGENT_GATE_TEST_FILE.replace(/^-$/, '')`},selector:{call:/(^| )_?mocha(\.js)?(?= |$)/,files:R,filterOptions:[`-g`,`--grep`,`-f`,`--fgrep`,`--ignore`,`--exclude`,`--spec`],filterSwitches:[`-i`,`--invert`,`-b`,`--bail`],otherSwitches:/^(-p|--(check-leaks|recursive|exit|parallel|forbid-.*|no-.*))$/,select:E,selectTitles:e=>[`--grep`,D(e)],directCommand:dc(`mocha`,`mocha`)}};var nl=/* @__PURE__ */ e.n({EXECUTION:()=>il});const rl=/['"]node:test['"]/,il={probe:{...V(`node-test-entry.cjs`,{"node-test-entry.cjs":`// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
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
`}},currentTestFile:{files:R,expression:`(host.process.env.NODE_TEST_CONTEXT && host.process.argv[1])`},selector:{call:/(^| )(node|tsx)( \S+)*? --test(?= |$)/,files:R,filterOptions:[`--test-name-pattern`,`--test-skip-pattern`,`--test-shard`],filterSwitches:[`--test-only`],otherSwitches:/^--(experimental-(test|strip|vm)-.*|no-.*|enable-.*|test-force-exit)$/,select:E,directCommand:{projectFiles:[`package.json`],commandFor:({source:e})=>rl.test(e)?{command:`node --test`,isCertain:!0}:void 0}}};var al=`<?php
// What PHPUnit's command line and its file of settings say.

namespace AgentGate;

const PROGRAM_NAME = '/^phpunit(-[\\d.]+)?(\\.phar)?$/';
/** One of these stands in PHPUnit's own script, in its PHAR, and in Composer's proxy for the script. */
const PROGRAM_TEXT = '/PHPUNIT_COMPOSER_INSTALL|__PHPUNIT_PHAR|generated by Composer/';
const PROGRAM_HEAD_BYTES = 16384;
/** With one of these options, PHPUnit runs no test. */
const INFORMATION_OPTION = '/^(-h$|--(help|version|atleast-version|warm-coverage-cache)\\b|--(list|check|generate|migrate|dump)-(?!baseline))/';
const SETTINGS_FILES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];

/** Whether \`$script\` runs PHPUnit in this process. A script of that name may as well start it in another. */
function isPhpunit(string $script): bool
{
    if (!preg_match(PROGRAM_NAME, basename($script)) || !is_file($script)) {
        return false;
    }
    $head = (string) file_get_contents($script, false, null, 0, PROGRAM_HEAD_BYTES);
    // Symfony's bin/phpunit falls back on a bridge, which has a command line of its own.
    $usesBridge = strpos($head, 'simple-phpunit') !== false && installedScriptFor($script) === null;
    return preg_match(PROGRAM_TEXT, $head) && !$usesBridge;
}

/** The script of the installed package, for a \`$script\` in vendor/bin or in the project's bin. */
function installedScriptFor(string $script): ?string
{
    $above = dirname(realpath($script), 2);
    return (realpath("$above/phpunit/phpunit/phpunit") ?: realpath("$above/vendor/phpunit/phpunit/phpunit")) ?: null;
}

function runsNoTests(array $arguments): bool
{
    return preg_grep(INFORMATION_OPTION, $arguments) !== [];
}

function optionValue(array $arguments, string $long, ?string $short = null): ?string
{
    $value = null;
    foreach ($arguments as $index => $argument) {
        if ($argument === $long || $argument === $short) {
            $value = $arguments[$index + 1] ?? null;
        } elseif (strpos($argument, "$long=") === 0) {
            $value = substr($argument, strlen("$long="));
        } elseif ($short !== null && strpos($argument, $short) === 0) {
            $value = substr($argument, strlen($short));
        }
    }
    return $value;
}

function settingsFile(array $arguments): ?string
{
    $named = optionValue($arguments, '--configuration', '-c');
    if ($named === null && in_array('--no-configuration', $arguments, true)) {
        return null;
    }
    $place = $named ?? '.';
    foreach (SETTINGS_FILES as $name) {
        if (is_file("$place/$name")) {
            return "$place/$name";
        }
    }
    return is_file($place) ? $place : null;
}

function absolutePath(string $path, string $folder): string
{
    return preg_match('~^([/\\\\\\\\]|\\w+:)~', $path) ? $path : "$folder/$path";
}

/** Where the user has PHPUnit write its JUnit report, if anywhere. */
function reportOfUser(array $arguments): ?string
{
    $named = optionValue($arguments, '--log-junit');
    if ($named !== null) {
        return absolutePath($named, getcwd());
    }
    $file = in_array('--no-logging', $arguments, true) ? null : settingsFile($arguments);
    $settings = $file === null ? null : parseXml((string) file_get_contents($file));
    if ($settings === null) {
        return null;
    }
    $query = 'string(/phpunit/logging/junit/@outputFile | /phpunit/logging/log[@type="junit"]/@target)';
    $path = (new \\DOMXPath($settings))->evaluate($query);
    return $path === '' ? null : absolutePath($path, dirname(realpath($file)));
}
`,ol=`<?php
// PHP runs this file before every script, as its \`auto_prepend_file\`. Any PHP from 5.3 on must be able to parse it.
// It leaves no global variable behind.

namespace AgentGate;

/** The \`auto_prepend_file\` of the user's own settings, which this file has replaced. */
function replacedPrependFile()
{
    $found = '';
    $iniFiles = array_merge(array(php_ini_loaded_file()), explode(',', (string) php_ini_scanned_files()));
    foreach (array_filter($iniFiles) as $iniFile) {
        $settings = @parse_ini_file(trim($iniFile));
        if (isset($settings['auto_prepend_file']) && realpath($settings['auto_prepend_file']) !== __FILE__) {
            $found = $settings['auto_prepend_file'];
        }
    }
    return $found;
}

if (PHP_VERSION_ID >= 70100 && in_array(PHP_SAPI, array('cli', 'phpdbg')) && getenv('AGENT_GATE_RESULTS')) {
    require_once __DIR__ . '/record.php';
    require_once __DIR__ . '/command.php';
    require_once __DIR__ . '/report.php';
    require_once __DIR__ . '/watch.php';
    contained('AgentGate\\watchPhpunit');
}

if (replacedPrependFile()) {
    require_once replacedPrependFile();
}
`,sl=`<?php
// How a probe in a PHP process tells the gate what it sees: lines of JSON in a file of its own.

namespace AgentGate;

/** Set on the first call, because the variable is taken out of the environment before the tests run. */
function resultsFolder(): string
{
    static $folder;
    return $folder = $folder ?? (string) getenv('AGENT_GATE_RESULTS');
}

/** Returns whether the record was written. */
function record(array $fields): bool
{
    $line = json_encode($fields, JSON_PARTIAL_OUTPUT_ON_ERROR) . "\\n";
    return file_put_contents(resultsFolder() . '/' . getmypid() . '-php.jsonl', $line, FILE_APPEND) !== false;
}

/** Calls \`$action\`. None of its errors or warnings reaches the user's process. */
function contained(callable $action): void
{
    set_error_handler(function () {
        return true;
    });
    try {
        $action();
    } catch (\\Throwable $error) {
        record(['event' => 'fault', 'cause' => "the gate's probe failed with \\"{$error->getMessage()}\\""]);
    } finally {
        restore_error_handler();
    }
}

/** Whatever this process starts from now on is the business of its tests, and is not watched. */
function withdraw(): void
{
    $iniFolders = explode(PATH_SEPARATOR, (string) getenv('PHP_INI_SCAN_DIR'));
    $others = array_filter($iniFolders, function (string $folder) {
        return realpath($folder) !== __DIR__;
    });
    setVariable('PHP_INI_SCAN_DIR', array_values($others) === [''] ? null : implode(PATH_SEPARATOR, $others));
    setVariable('AGENT_GATE_RESULTS', null);
}

/** Libraries that start processes also read \`$_SERVER\` and \`$_ENV\`. Null removes the variable. */
function setVariable(string $name, ?string $value): void
{
    putenv($value === null ? $name : "$name=$value");
    if ($value === null) {
        unset($_SERVER[$name], $_ENV[$name]);
        return;
    }
    $_SERVER[$name] = $value;
    if (isset($_ENV[$name])) {
        $_ENV[$name] = $value;
    }
}
`,cl=`<?php
// Turns PHPUnit's JUnit report into records.

namespace AgentGate;

/** A finding shows less than this of a failure's message. */
const MAX_MESSAGE = 2000;
/** PHPUnit copies the names of data sets into the report as they are, though XML forbids these characters. */
const FORBIDDEN_IN_XML = '/[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]|&#(x0*(1?[0-8BCEF]|1[9AD])|0*([0-8]|1[124-9]|2\\d|3[01]));/i';
/** Up to version 9, a test without assertions is written as an error, though it passes. */
const RISKY_TEST = '/^PHPUnit.Framework.(RiskyTest|OutputError|\\w*Cover\\w*(Error|Exception))/';
/** Up to version 9, these stand in for a test that could not be made, as when its data provider fails. */
const STAND_IN_CLASS = '/^PHPUnit.Framework.\\w+TestCase$/';
/** The last lines of a message are its stack trace, which changes when a file is edited elsewhere. */
const STACK_TRACE = '/(\\n[^\\n]*:\\d+)+\\s*$/';

function parseXml(string $text): ?\\DOMDocument
{
    $document = new \\DOMDocument();
    $valid = preg_replace(FORBIDDEN_IN_XML, '?', mb_convert_encoding($text, 'UTF-8', 'UTF-8'));
    return $valid !== '' && $document->loadXML($valid, LIBXML_NONET | LIBXML_PARSEHUGE) ? $document : null;
}

/** @return \\DOMElement[] */
function childrenOf(\\DOMElement $element, string ...$names): array
{
    $found = [];
    foreach ($element->childNodes as $child) {
        if (in_array($child->nodeName, $names, true)) {
            $found[] = $child;
        }
    }
    return $found;
}

function failureOf(\\DOMElement $case): ?\\DOMElement
{
    foreach (childrenOf($case, 'failure', 'error') as $failure) {
        if (!preg_match(RISKY_TEST, $failure->getAttribute('type'))) {
            return $failure;
        }
    }
    return null;
}

function messageOf(\\DOMElement $failure): string
{
    // The first line names the test.
    $text = preg_replace('/^(\\S+::\\w.*|Error|Warning)\\n/', '', $failure->textContent);
    return mb_substr(trim(preg_replace(STACK_TRACE, '', $text) ?? $text), 0, MAX_MESSAGE, 'UTF-8');
}

/** The class without its namespace, the method, and the data set if there is one. */
function titlesOf(\\DOMElement $case, \\DOMElement $suite): array
{
    [$class, $name] = [$case->getAttribute('class'), $case->getAttribute('name')];
    if ($class === '' || preg_match(STAND_IN_CLASS, $class)) {
        [$class, $name] = explode('::', $suite->getAttribute('name'), 2) + [1 => $name];
    }
    $shortClass = preg_replace('/^.*\\\\\\\\/', '', $class);
    return array_merge([$shortClass], preg_split('/ (?=with data set )/', $name, 2));
}

function recordCase(\\DOMElement $case, \\DOMElement $suite, string $classFile): void
{
    $failure = failureOf($case);
    $hasNotRun = childrenOf($case, 'skipped') !== [] || preg_match(STAND_IN_CLASS, $case->getAttribute('class'));
    $ownFile = $case->getAttribute('file');
    record([
        'event' => 'test',
        'file' => $classFile ?: $ownFile,
        'line' => $ownFile === $classFile ? (int) $case->getAttribute('line') : null,
        'titles' => titlesOf($case, $suite),
        'status' => $failure ? 'failed' : ($hasNotRun ? 'skipped' : 'passed'),
        'message' => $failure ? messageOf($failure) : null,
    ]);
}

/** An inherited test goes by the file of the class that runs it, which is \`$classFile\`. */
function recordSuite(\\DOMElement $suite, string $classFile = ''): void
{
    $classFile = $suite->getAttribute('file') ?: $classFile;
    foreach (childrenOf($suite, 'testsuite', 'testcase') as $member) {
        if ($member->nodeName === 'testsuite') {
            recordSuite($member, $classFile);
        } else {
            recordCase($member, $suite, $classFile);
        }
    }
}

/**
 * From version 10 on, the report leaves out a class that skips itself, or fails, before its first test. The gate then
 * asks the base whether the tests of that file should have run.
 */
function recordUnreportedClasses(\\DOMDocument $report): void
{
    $reported = [];
    foreach ((new \\DOMXPath($report))->query('//testcase/ancestor::testsuite[@file][1]/@file') as $attribute) {
        $reported[$attribute->value] = true;
    }
    foreach (preg_grep('/Test$/', get_declared_classes()) as $name) {
        $class = new \\ReflectionClass($name);
        $isTestClass = is_subclass_of($name, 'PHPUnit\\Framework\\TestCase') && !$class->isAbstract();
        if ($isTestClass && !isset($reported[$class->getFileName()])) {
            record(['event' => 'test', 'file' => $class->getFileName(), 'titles' => [], 'status' => 'skipped']);
        }
    }
}
`,ll=`<?php
// PHPUnit's interface for extensions has changed with its major versions, and most of them take one only from the file
// of settings. Every version writes a JUnit report, so the probe asks for that, and reads it when PHPUnit ends.

namespace AgentGate;

const FILTER_NAME = 'agent-gate';
const THROUGH_FILTER = 'php://filter/write=' . FILTER_NAME . '/resource=';

/** A test may read the command line. So the probe's option is taken off it when PHPUnit opens the report. */
final class ReportFilter extends \\php_user_filter
{
    public function onCreate(): bool
    {
        $index = key(preg_grep('~^' . THROUGH_FILTER . '~', $_SERVER['argv'] ?? []));
        if ($index !== null) {
            array_splice($_SERVER['argv'], $index - 1, 2);
        }
        return true;
    }

    public function filter($in, $out, &$consumed, $closing): int
    {
        while ($bucket = stream_bucket_make_writeable($in)) {
            $consumed += $bucket->datalen;
            stream_bucket_append($out, $bucket);
        }
        return PSFS_PASS_ON;
    }
}

function askForReport(string $path): void
{
    stream_filter_register(FILTER_NAME, ReportFilter::class);
    $endOfOptions = array_search('--', $_SERVER['argv'], true) ?: count($_SERVER['argv']);
    array_splice($_SERVER['argv'], $endOfOptions, 0, ['--log-junit', THROUGH_FILTER . $path]);
}

/**
 * A test that runs in a process of its own gets all files that were loaded so far. PHPUnit leaves its own script out
 * by its position in that list, which the probe's files have changed.
 */
function keepOutOfIsolatedTests(string $script): void
{
    $files = array_filter(array_merge(glob(__DIR__ . '/*.php'), [installedScriptFor($script)]));
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'] = $GLOBALS['__PHPUNIT_ISOLATION_BLACKLIST'] = $files;
}

/** PHPUnit writes the report after the last test, so a run that has stopped early leaves none. */
function recordReport(string $path, bool $isFiltered): void
{
    $text = is_file($path) ? (string) file_get_contents($path) : '';
    if (dirname($path) === resultsFolder()) {
        unlink($path);
    }
    if ($text === '') {
        return;
    }
    $report = parseXml($text);
    if ($report === null) {
        record(['event' => 'fault', 'cause' => 'its JUnit report is not well-formed XML']);
        return;
    }
    recordSuite($report->documentElement);
    if (!$isFiltered) {
        recordUnreportedClasses($report);
    }
    record(['event' => 'end']);
}

function watchPhpunit(): void
{
    $arguments = $_SERVER['argv'] ?? [];
    $script = (string) array_shift($arguments);
    // Infection runs PHPUnit on mutants, where tests are meant to fail.
    if (!isPhpunit($script) || runsNoTests($arguments) || getenv('INFECTION')) {
        return;
    }
    $ofUser = reportOfUser($arguments);
    // PHPUnit writes only one report, and one that goes to a stream cannot be read back.
    if ($ofUser !== null && preg_match('~://|^/dev/~', $ofUser)) {
        return;
    }
    $pid = getmypid();
    if (!record(['event' => 'start', 'runner' => 'phpunit', 'pid' => $pid]) || !record(['event' => 'attached'])) {
        fwrite(STDERR, "\\nagent-gate: cannot record the results of phpunit: the folder cannot be written\\n");
        return;
    }
    $path = $ofUser ?? resultsFolder() . "/report-$pid.xml";
    withdraw();
    keepOutOfIsolatedTests($script);
    if ($ofUser === null) {
        askForReport($path);
    } elseif (is_file($path)) {
        // A report that was there before the run proves nothing.
        file_put_contents($path, '');
    }
    register_shutdown_function('AgentGate\\contained', function () use ($path, $pid, $arguments) {
        // A test may have forked this process.
        if (getmypid() === $pid) {
            recordReport($path, optionValue($arguments, '--filter') !== null);
        }
    });
}
`;const ul=/^[ \t]*(?:final )?(?:public )?function (test\w*)\(/gm,dl={files:/\.php$/,scan:function(e){return Array.from(e.matchAll(ul),([,e=``])=>({title:e,isSuite:!1}))},exportsCode:()=>!0};var fl=/* @__PURE__ */ e.n({EXECUTION:()=>pl});const pl={probe:{files:(e,t)=>function(e){return{"php/agent-gate.ini":`auto_prepend_file = "${(0,c.join)(e,`php/prepend.php`).replaceAll(`\\`,`/`).replace(/["$]/g,`\\$&`)}"
`,"php/prepend.php":ol,"php/record.php":sl,"php/command.php":al,"php/report.php":cl,"php/watch.php":ll}}(t),shim:{name:`php`,programs:[`php`],script:`# Under \`open_basedir\`, PHP may not read the probe, and would refuse to run the script.
case $* in
  *open_basedir*)
    case $PHP_INI_SCAN_DIR in
      ":$_probes/php") unset PHP_INI_SCAN_DIR ;;
      *) PHP_INI_SCAN_DIR=\${PHP_INI_SCAN_DIR%":$_probes/php"} ;;
    esac
    ;;
esac
`},env:function({command:e,env:t,probeFolder:n}){if(e.includes(`open_basedir`))return{};let r=(0,c.join)(n,`php`);return{PHP_INI_SCAN_DIR:t.PHP_INI_SCAN_DIR===``?r:[t.PHP_INI_SCAN_DIR,r].join(c.delimiter)}}},testSource:dl,selector:{call:/(^| )phpunit(\.phar)?(?= |$)/,files:/\.php$/,filterOptions:[`--filter`,`--exclude-filter`,`--group`,`--exclude-group`,`--testsuite`,`--exclude-testsuite`],filterSwitches:[`--stop-on-failure`,`--stop-on-error`,`--stop-on-defect`],otherSwitches:/^(-v|--(verbose|debug|colors|testdox|teamcity|stderr|coverage-text|process-isolation|(no|fail-on|stop-on|display|strict|disallow|do-not|dont)-.*))$/,select:function(e){let{root:t,paths:n}=e,[r=``,...i]=n;if(i.length===0)return E(e);let a=O(r).find(e=>i.every(t=>O(t).includes(e)))??`.`;return[`--filter`,`/\\b(${n.map(e=>c.posix.parse(e).name.replace(/\W/g,`.`)).join(`|`)})::/`,c.posix.join(t,a)]},addsToFilters:!0,directCommand:{projectFiles:[`composer.json`],commandFor:({source:e})=>/\bextends \S*TestCase\b/.test(e)?{command:`vendor/bin/phpunit`}:void 0}}};function ml(){return process.platform===`darwin`?(0,c.join)((0,l.homedir)(),`Library`,`Caches`):process.env.XDG_CACHE_HOME||process.env.LOCALAPPDATA||(0,c.join)((0,l.homedir)(),`.cache`)}function hl(e,t){let n=(0,c.join)(ml(),t);return!process.env[e]&&(0,o.existsSync)(n)?{[e]:n}:{}}var gl=/* @__PURE__ */ e.n({EXECUTION:()=>eu});const _l=/['"](@playwright\/test|playwright\/test)['"]/,eu={probe:V(`playwright-entry.cjs`,{"playwright-entry.cjs":`// \`--reporter\` would replace the reporters of the user's config. PW_TEST_REPORTER adds one, as it does for editors.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { join } = require('path');
const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\\\/](?:playwright|@playwright[\\\\/][\\w-]+))[\\\\/]cli\\.js$/;
const USAGE = { informationFlags: ['--help', '-h', '--list', '--ui', '--uiHost', '--uiPort'] };
const REPORTER = join(__dirname, 'playwright-reporter.cjs');

exports.id = 'playwright';
exports.launch = () => {
  const isVariableFree = (process.env.PW_TEST_REPORTER || REPORTER) === REPORTER;
  return process.argv[2] === 'test' && isVariableFree ? launchOfPackage(PROGRAM, USAGE) : undefined;
};
exports.attach = (launch) => {
  if (launch) process.env.PW_TEST_REPORTER = REPORTER;
};
`,"playwright-reporter.cjs":`const record = require('./record.cjs');

const TEST_FILE = /\\.(spec|test)\\.[cm]?[jt]sx?$/;
/** A test's path of titles starts with the root suite, its project and its file. */
const TITLES_ABOVE_GROUPS = 3;
const FINISHED_RUNS = ['passed', 'failed'];

/** The file that Playwright loaded. The call that made the test may stand in a helper. */
function fileOf(test) {
  let suite = test.parent;
  while (suite.parent?.parent?.parent) suite = suite.parent;
  return (suite.location ?? test.location).file;
}

function statusOf(test) {
  const outcome = test.outcome();
  if (outcome === 'unexpected') return 'failed';
  return outcome === 'skipped' || test.expectedStatus !== 'passed' ? 'skipped' : 'passed';
}

function report(test) {
  const file = fileOf(test);
  const status = statusOf(test);
  const retried = status === 'passed' && test.outcome() === 'flaky';
  const error = test.results.find((result) => result.error)?.error;
  record.test({
    file,
    line: test.location.file === file ? test.location.line : undefined,
    titles: test.titlePath().slice(TITLES_ABOVE_GROUPS).filter(Boolean),
    status,
    retried,
    error: status === 'failed' || retried ? (error?.message ?? error?.value) : undefined,
  });
}

/** Playwright tells a reporter nothing of a file without tests. Node knows of those that were loaded as CommonJS. */
function reportEmptyFiles(tests) {
  const withTests = new Set(tests.flatMap((test) => [fileOf(test), test.location.file]));
  const loaded = Object.keys(require.cache).filter((file) => TEST_FILE.test(file) && !file.includes('node_modules'));
  for (const file of loaded) if (!withTests.has(file)) record.empty(file);
}

module.exports = class Reporter {
  tests = [];
  errors = [];
  reported = new Set();

  constructor() {
    delete process.env.PW_TEST_REPORTER;
    this.isWatching = record.claim('playwright') !== undefined;
    if (this.isWatching) record.attached();
  }

  /** Otherwise Playwright would leave out the reporter that it adds when no other prints. */
  printsToStdio() {
    return false;
  }

  onBegin = record.contained((_config, suite) => {
    this.tests = suite.allTests();
  });

  onError = record.contained((error) => {
    this.errors.push(error);
  });

  /** A failure is told at once, since the gate may wait for the first. Any other result can change with a retry. */
  onTestEnd = record.contained((test, result) => {
    if (!this.isWatching || result.retry < test.retries || test.outcome() !== 'unexpected') return;
    this.reported.add(test);
    report(test);
  });

  onEnd = record.contained(({ status }) => {
    if (!this.isWatching) return;
    for (const test of this.tests) if (!this.reported.has(test)) report(test);
    if (status === 'passed') reportEmptyFiles(this.tests);
    else for (const error of this.errors) this.reportError(error);
    if (FINISHED_RUNS.includes(status)) record.end();
  });

  reportError({ location, message, value }) {
    const file = location && TEST_FILE.test(location.file) ? location.file : undefined;
    record.test({ file, titles: [], status: 'failed', error: message ?? value });
  }
};
`}),selector:{call:/(^| )playwright test(?= |$)/,files:R,filterOptions:[`-g`,`--grep`,`--grep-invert`,`--shard`,`--max-failures`],filterSwitches:[`-x`,`--last-failed`,`--only-changed`],otherSwitches:/^--(headed|quiet|forbid-only|fully-parallel|fail-on-flaky-tests|pass-with-no-tests|no-.*)$/,select:e=>[D(E(e))],selectsFirst:!0,directCommand:{projectFiles:[`package.json`],commandFor:({source:e})=>_l.test(e)?{command:`npx --no -- playwright test`,isCertain:!0}:void 0}},isolation:{redirected:[`PWTEST_CACHE_DIR`],prepare:()=>hl(`PLAYWRIGHT_BROWSERS_PATH`,`ms-playwright`)}},tu=[`.venv/bin/python`,`venv/bin/python`],nu={files:/\.(py|rst|txt|md)$/,enabling:/>>> /g};function H(e){let t=e=>`exec(compile(${JSON.stringify(e)}, "<agent-gate>", "exec"))
`;return Object.fromEntries(Object.entries(e).map(([e,n])=>[`python/${e}.py`,t(n)]))}function ru({id:e,modules:t,entryModule:n,watchedModules:r=[],programs:i=[]}){return{files:()=>H(t),manifest:{file:`python/runners`,lines:[`attach ${e} ${n}`,...r.map(e=>`found ${e} ${n}`)]},shim:{name:`python`,programs:i,script:`record_if_isolated ${e} "$@"`}}}function iu(e,t){return{projectFiles:[`pyproject.toml`,`setup.py`],commandFor({root:r,source:i}){if(!t(i))return;let a=tu.map(e=>`${r}/${e}`).find(o.existsSync);return{command:`${a?n.gt(a):`python3`} -m ${e}`}}}}function au(e){return/\bTestCase\b/.test(e)&&!/\bpytest\b|^def test/m.test(e)}var ou=/* @__PURE__ */ e.n({EXECUTION:()=>su});const su={probe:ru({id:`pytest`,modules:{agent_gate_pytest:`"""A pytest plugin, loaded through PYTEST_PLUGINS, so the user's own options and reporters stay as they are.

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
`},entryModule:`agent_gate_pytest_start`,watchedModules:[`pytest`,`_pytest`,`pytest.__main__`],programs:[`pytest`]}),selector:{call:/(^| )py\.?test(-3)?(?= |$)/,files:z,filterOptions:[`-k`,`-m`,`--deselect`,`--ignore`,`--ignore-glob`],filterSwitches:[`--lf`,`--last-failed`,`--sw`,`--stepwise`,`--pyargs`],otherSwitches:/^(-[qvsxl]+|--(quiet|verbose|strict-.*|no-.*))$/,select:e=>[...e.keepsFilters?[]:[`-k`,``,`-m`,``],`--maxfail=0`,...E(e)],selectTitles:e=>e.every(e=>/^\w+$/.test(e))?[`-k`,e.join(` or `)]:[],directCommand:iu(`pytest`,e=>!au(e))},inlineTests:nu,currentTestFile:{files:z,expression:`(os.environ.get("PYTEST_CURRENT_TEST", "").endswith("(call)") and os.environ["PYTEST_CURRENT_TEST"].partition("::")[0])`}};var cu=`module AgentGate
  # How a probe in a Ruby process tells the gate what it sees: lines of JSON in a file of its own.
  # It requires no library. Loading \`json\` before Bundler does would clash with the version in the project's lock file.
  module Record
    VARIABLE = 'AGENT_GATE_RESULTS'.freeze
    # A finding shows less than this of a failure's message.
    MAX_MESSAGE = 2000
    NEEDS_ESCAPE = /["\\\\\\x00-\\x1f]/

    @folder = ENV[VARIABLE]
    @file = nil
    @runner = nil
    @has_complained = false

    class << self
      def watched?
        ENV.key?(VARIABLE)
      end

      # For all that a runner calls, so that an error of ours never reaches the user's process.
      def contained
        yield
      rescue StandardError, ScriptError => error
        write(event: 'fault', cause: "the gate's probe failed with \\"#{text(error.message)[0, MAX_MESSAGE]}\\"")
      end

      # Whatever this process starts from now on is the business of its tests, and is not watched.
      def claim(runner, version)
        return false unless watched?

        # A preloader such as Spring serves several commands, each with a folder of its own.
        @folder = ENV[VARIABLE]
        environments.each { |environment| environment.delete(VARIABLE) }
        @runner = runner
        @file = nil
        write(event: 'start', runner: runner, version: version, pid: Process.pid)
        write(event: 'attached')
        true
      end

      def release(finished)
        write(event: 'end') if finished
        ENV[VARIABLE] = @folder
      end

      def remove_from_environment(names, pattern)
        environments.product(names).each do |environment, name|
          next unless environment[name]

          rest = environment[name].sub(pattern, '')
          rest.empty? ? environment.delete(name) : environment[name] = rest
        end
      end

      def test(result)
        message = result[:message] && result[:message][0, MAX_MESSAGE]
        write(result.merge(event: 'test', message: message))
      end

      def filtered(file, title)
        write(event: 'filtered', file: file, title: title)
      end

      # Valid UTF-8, whatever bytes the value has.
      def text(value)
        value.to_s.dup.force_encoding('UTF-8').scrub('?')
      end

      private

      # Bundler keeps a copy of the environment, for the programs that are started outside the bundle.
      def environments
        defined?(::Bundler::ORIGINAL_ENV) && !::Bundler::ORIGINAL_ENV.frozen? ? [ENV, ::Bundler::ORIGINAL_ENV] : [ENV]
      end

      def json(value)
        case value
        when nil then 'null'
        when Integer then value.to_s
        when Array then "[#{value.map { |item| json(item) }.join(',')}]"
        when Hash then "{#{value.map { |key, item| "#{json(key)}:#{json(item)}" }.join(',')}}"
        else "\\"#{text(value).gsub(NEEDS_ESCAPE) { |char| format('\\u%04x', char.ord) }}\\""
        end
      end

      # Tests replace \`File\` and whole file systems, so the file is opened once, before they run.
      def write(record)
        @file ||= File.new(File.join(@folder, "#{Process.pid}-ruby.jsonl"), 'ab')
        @file.syswrite("#{json(record)}\\n")
      rescue SystemCallError, IOError => error
        complain(error)
      end

      # Where the file cannot be written, the gate learns of it from the command's output.
      def complain(error)
        return if @has_complained || !@runner || STDERR.closed?

        @has_complained = true
        STDERR.write("\\nagent-gate: cannot record the results of #{@runner}: #{error.class}\\n")
      end
    end
  end
end
`,lu=`# Records the result of each example. RUBYOPT loads this file into every Ruby process. SPEC_OPTS loads it into RSpec,
# for a command that has replaced RUBYOPT. It must parse on any Ruby from 2.1 on, so it has no \`&.\`.
#
# No method of ours stays on the stack while examples run or files load, because RSpec would print it in backtraces.
require_relative 'agent_gate_record'
require_relative 'agent_gate_rspec_run'

module AgentGate
  module RSpecProbe
    FILE = __FILE__
    RUNNER_FILE = '/rspec/core/runner.rb'.freeze
    OWN_OPTION = /(-r|--require )'?#{Regexp.escape(FILE)}'? ?/

    # A Runner is made only to run examples: not for --version, --help or --init.
    module RunnerHook
      def initialize(*)
        super
        Record.contained { RSpecProbe.start(configuration, options) }
      end
    end

    module ReporterHook
      def start(*)
        Record.contained { RSpecProbe.with_run(@configuration) { |run| run.listen_to(self) } }
        super
      end

      # RSpec has no notification for an error in a file that is being loaded, or in a hook of the suite.
      def notify_non_example_exception(error, context)
        Record.contained { RSpecProbe.with_run(@configuration) { |run| run.failed_outside_examples(error, context) } }
        super
      end
    end

    class << self
      def start(configuration, options)
        return unless Record.claim('rspec', ::RSpec::Core::Version::STRING)

        Record.remove_from_environment(%w[RUBYOPT SPEC_OPTS], OWN_OPTION)
        ::RSpec::Core::Reporter.send(:prepend, ReporterHook)
        @run = RSpecRun.new(configuration, options)
      end

      # The tests of an extension of RSpec run examples of their own, under another configuration.
      def with_run(configuration)
        yield @run if @run && @run.active? && @run.configuration.equal?(configuration)
      end

      def attach
        return await_runner unless defined?(::RSpec::Core::Runner)

        ::RSpec::Core::Runner.send(:prepend, RunnerHook)
        start(::RSpec.configuration, nil)
      end

      private

      def await_runner
        trace = TracePoint.new(:end) do |event|
          next unless event.path.end_with?(RUNNER_FILE)

          trace.disable
          Record.contained { ::RSpec::Core::Runner.send(:prepend, RunnerHook) }
        end
        trace.enable
      end
    end

    Record.contained { attach } if Record.watched?
  end
end
`,uu=`module AgentGate
  # One run of RSpec. It listens to the reporter as a formatter does. A formatter of ours would replace the default one.
  class RSpecRun
    NOTIFICATIONS = [:start, :example_passed, :example_failed, :example_pending, :stop].freeze
    LOADED_FILE = /loading (.+?\\.rb)\\b/

    attr_reader :configuration

    # \`options\` are those of the command line and of .rspec. They are nil if the probe was loaded too late to see them.
    def initialize(configuration, options)
      @configuration = configuration
      @options = options
      @start_folder = Dir.pwd
      @active = true
      @reported = 0
      @has_failure = false
      @lines = {}
    end

    def active?
      @active
    end

    def listen_to(reporter)
      reporter.register_listener(self, *NOTIFICATIONS)
    end

    def failed_outside_examples(error, context)
      @has_failure = true
      file = context[LOADED_FILE, 1]
      message = file ? describe(error) : "#{context} #{describe(error)}"
      Record.test(file: file && absolute(file), titles: [], status: 'failed', message: message)
    end

    def start(notification)
      handle do
        @expected = configuration.dry_run? ? 0 : notification.count
        record_what_will_not_run unless @has_failure || configuration.dry_run?
      end
    end

    def example_passed(notification)
      finished(notification.example, 'passed')
    end

    def example_failed(notification)
      finished(notification.example, 'failed')
    end

    def example_pending(notification)
      finished(notification.example, 'skipped')
    end

    # RSpec also sends this when an example has called \`exit\`.
    def stop(_notification)
      handle do
        @active = false
        Record.release(@has_failure || @reported >= @expected)
      end
    end

    private

    # A reporter may serve several runs, and keeps its listeners.
    def handle(&action)
      Record.contained(&action) if @active
    end

    def finished(example, status)
      handle do
        # A dry run reports every example as passed.
        next if configuration.dry_run?

        @reported += 1
        @has_failure ||= status == 'failed'
        record(example, status)
      end
    end

    def record(example, status)
      file = file_of(example)
      line = example.metadata[:line_number] if absolute(example.metadata[:file_path]) == file
      groups = example.example_group.parent_groups.reverse.map(&:description).reject(&:empty?)
      message = describe(example.exception) if status == 'failed'
      Record.test(file: file, line: line, titles: groups + [title_of(example)], status: status, message: message)
    end

    # A hook may have changed the current folder.
    def absolute(path)
      File.expand_path(path, @start_folder)
    end

    # For a shared example, this is the file that includes it.
    def file_of(example)
      absolute(example.metadata[:rerun_file_path] || example.metadata[:file_path])
    end

    # An example without a description goes by its first line. The one that RSpec makes up depends on how the run went.
    def title_of(example)
      metadata = example.metadata
      return metadata[:description] unless metadata[:description_args].join.empty?

      path = absolute(metadata[:file_path])
      @lines[path] ||= File.file?(path) ? File.readlines(path, encoding: 'UTF-8') : []
      Record.text(@lines[path][metadata[:line_number] - 1]).strip
    end

    def describe(error)
      errors = error.respond_to?(:all_exceptions) ? error.all_exceptions : [error]
      errors.map { |one| message_of(one) }.join("\\n")
    end

    def message_of(error)
      message = Record.text(error.message).strip
      error.class.to_s.start_with?('RSpec::') ? message : "#{error.class}: #{message}"
    end

    # RSpec says nothing about an example that a filter leaves out. Any code can set one, and so can \`fit\` and \`if:\`.
    def record_what_will_not_run
      groups = ::RSpec.world.example_groups.flat_map(&:descendants)
      groups.each do |group|
        (group.examples - group.filtered_examples).each do |example|
          Record.filtered(file_of(example), title_of(example)) if left_out_by_options?(example)
          record(example, 'skipped')
        end
      end
      files_with_examples = groups.flat_map(&:examples).map { |example| file_of(example) }
      files = configuration.files_to_run.map { |file| absolute(file) }
      (files - files_with_examples).each { |file| Record.test(file: file, titles: [], status: 'passed') }
    end

    def left_out_by_options?(example)
      return false unless @options

      patterns = Array(@options.options[:full_description])
      return true if patterns.any? && patterns.none? { |pattern| pattern =~ example.full_description }

      # RSpec has no public way to tell the tags of \`--tag\` from those that code has set.
      Array(@options.instance_variable_get(:@filter_manager_options)).any? do |kind, tags|
        ::RSpec::Core::MetadataFilter.apply?(:any?, tags, example.metadata) == (kind == :exclude)
      end
    end
  end
end
`;const du=[`it`,`specify`,`example`,`scenario`],fu=[`describe`,`context`,`feature`],pu=`(?<mark>[xf]?)(?<word>${[...du,...fu].join(`|`)})`,mu=String.raw`(?<title>'[^'\\\n]+'|"(?:[^"\\\n#]|#(?![{@$]))+")`,hu=String.raw`(?= *(?:[,){]|do\b|$))`,gu=RegExp(String.raw`^[ \t]*(?:RSpec\.)?${pu}[ (] *${mu}${hu}`,`gm`),_u=/#\{[^}]*\}/,ed={files:/_spec\.rb$/,scan:function(e){return Array.from(e.matchAll(gu),({groups:{mark:e,word:t=``,title:n=``}={}})=>({title:n.slice(1,-1),isSuite:fu.includes(t),guard:e===`x`?``:void 0}))},exportsCode:e=>/\bshared_(examples|context)/.test(e),fixedPartsOfTitle:({parameterised:e,titles:t})=>e?t.at(-1)?.split(_u):void 0};var td=/* @__PURE__ */ e.n({EXECUTION:()=>id});const nd=`ruby/agent_gate_rspec.rb`,rd=/^\s*(RSpec\.)?describe\b/m,id={probe:{files:()=>({[nd]:lu,"ruby/agent_gate_rspec_run.rb":uu,"ruby/agent_gate_record.rb":cu}),env:function({env:e,probeFolder:t}){let r=(0,c.join)(t,nd).replaceAll(`\\`,`/`),i=`--require ${n.gt(r)} ${e.SPEC_OPTS??``}`.trim();return/\s/.test(r)?{SPEC_OPTS:i}:{SPEC_OPTS:i,RUBYOPT:`-r${r} ${e.RUBYOPT??``}`.trim()}}},testSource:ed,selector:{call:/(^| )rspec(?= |$)/,files:/\.rb$/,filterOptions:[`-e`,`--example`,`-E`,`--example-matches`,`-t`,`--tag`,`-P`,`--pattern`,`--exclude-pattern`],filterSwitches:[`--fail-fast`,`--only-failures`,`-n`,`--next-failure`],otherSwitches:/^(-[bcw]|--(backtrace|colou?r|force-colou?r|warnings|tty|no-.*))$/,select:E,directCommand:{projectFiles:[`Gemfile`,`.rspec`],commandFor:({source:e})=>rd.test(e)&&!/\bminitest\b/i.test(e)?{command:`bundle exec rspec`}:void 0}}};var ad=/* @__PURE__ */ e.n({EXECUTION:()=>od});const od={probe:ru({id:`unittest`,modules:{agent_gate_unittest:`"""Listens to the public methods of unittest.TestResult, which the results of its runners, and Django's, build on.

unittest has no plugins, and no way to add a result class from outside.
"""
import os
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

    def name_file(self, result, test=None):
        """The gate sets this variable when it wants to know which tests reach a line."""
        if result is self.result and "AGENT_GATE_TEST_FILE" in os.environ:
            os.environ["AGENT_GATE_TEST_FILE"] = (test and _file_of(type(test).__module__)) or "-"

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
    _before(module.TestResult, "startTest", listener.name_file)
    _before(module.TestResult, "stopTest", lambda result, _test: listener.name_file(result))
    _before(module.TestResult, "addSubTest", listener.subtest)
    for name, status in STATUSES.items():
        _before(module.TestResult, name, listener.on(status))
`},entryModule:`agent_gate_unittest`}),selector:{call:/ -m unittest(?= |$)/,files:z,filterOptions:[`-k`,`-s`,`--start-directory`,`-p`,`--pattern`,`-t`,`--top-level-directory`],filterSwitches:[`-f`,`--failfast`],otherSwitches:/^(-[vqbc]+|--(verbose|quiet|buffer|catch|locals))$/,select:E,selectTitles:e=>e.flatMap(e=>[`-k`,`*.${e}`]),directCommand:iu(`unittest`,au)},inlineTests:nu,currentTestFile:{files:z,expression:`os.environ.get("AGENT_GATE_TEST_FILE")`}};var sd=/* @__PURE__ */ e.n({EXECUTION:()=>cd});const cd={probe:V(`vitest-entry.cjs`,{"vitest-entry.cjs":`const { launchOfPackage } = require('./launch.cjs');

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
`}),currentTestFile:{files:R,expression:`(host.__vitest_worker__ || {}).filepath`},selector:{call:/(^| )vitest(\.mjs)?( run)?(?= |$)/,files:R,filterOptions:[`-t`,`--testNamePattern`,`--shard`,`--dir`,`--exclude`,`--bail`],filterSwitches:[`--changed`],otherSwitches:/^--(run|coverage|globals|no-.*)$/,select:E,selectTitles:e=>[`--testNamePattern=${D(e)}`],directCommand:dc(`vitest`,`vitest run`,/from ['"]vitest['"]/)},inlineTests:{files:R,enabling:/.*import\.meta\.vitest.*|^\s+(it|test)[.(].*/gm}};var ld=/* @__PURE__ */ e.n({EXECUTION:()=>fd});const ud=/(^|\/)(\.bundle|vendor\/bundle)$/,dd=e=>e===`config`?`open`:`link`,fd={dependencies:{localFiles:/^(Gemfile\.lock|gems\.locked)$/,isInstalledIn:({ignored:e})=>e.some(e=>ud.test(e)),prepare(e){for(let t of P(e,e=>ud.test(e))){let n=(0,c.join)(e.sourceRoot,t);A(n)&&M(n,(0,c.join)(e.checkout,t),dd,e)}return{}}}},pd=/\.(rlib|rmeta|so|dylib)$/,md={recursive:!0,preserveTimestamps:!0,mode:o.constants.COPYFILE_FICLONE};function hd(e,n,r){let i=r.CARGO_HOME??(0,c.join)((0,l.homedir)(),`.cargo`);return[`config.toml`,`config`].flatMap(e=>[t.N(n,(0,c.join)(`.cargo`,e)),t.M((0,c.join)(i,e))]).some((t=``)=>RegExp(`^[^#\\n]*\\b${e}\\s*=`,`m`).test(t))}function gd(e){let t=e.split(`[[package]]`).map(e=>({name:/^name = "(.*)"/m.exec(e)?.[1]??``,isOwn:!/^source = /m.test(e)})),n=new Set(t.filter(({isOwn:e})=>e).map(({name:e})=>e));return new Set(t.map(({name:e})=>e).filter(e=>!n.has(e)))}function _d(e){return/-([0-9a-f]{16})(\.|$)/.exec(e)?.[1]}function ef(e,n,r){let i=t.O((0,c.join)(e,`.fingerprint`)).filter(e=>r.has(e.replace(/-\w+$/,``))),a=new Set(i.map(_d));for(let r of i.length>0?[`.fingerprint`,`build`,`deps`]:[]){(0,o.mkdirSync)((0,c.join)(n,r),{recursive:!0});for(let i of t.O((0,c.join)(e,r)).filter(e=>a.has(_d(e)))){let[t,a]=[(0,c.join)(e,r,i),(0,c.join)(n,r,i)];pd.test(i)&&process.platform!==`win32`?(0,o.symlinkSync)(t,a):(0,o.cpSync)(t,a,md)}}}const tf={prepare:function(e,n){let{sourceRoot:r,checkout:i,ignored:a}=e;for(let t of P(e,e=>(0,c.basename)(e)===`Cargo.lock`))(0,o.cpSync)((0,c.join)(r,t),(0,c.join)(i,t));let s=new Map(a.filter(e=>(0,c.basename)(e)===`target`).map(e=>[e,e]));n.CARGO_TARGET_DIR&&(0,o.existsSync)((0,c.join)(i,`Cargo.toml`))&&s.set(`target`,n.CARGO_TARGET_DIR);for(let[e,n]of s){if(!t.D(i,e))continue;let a=gd(t.N(i,(0,c.join)((0,c.dirname)(e),`Cargo.lock`))??``),o=(0,c.resolve)(r,n);for(let n of t.O(o))ef((0,c.join)(o,n),(0,c.join)(i,e,n),a)}let l=(0,c.join)(i,`target`);return{env:{CARGO_TARGET_DIR:hd(`target-dir`,i,n)?l:void 0,CARGO_BUILD_TARGET_DIR:void 0,CARGO_BUILD_BUILD_DIR:hd(`build-dir`,i,n)?l:void 0}}}};var nf=/* @__PURE__ */ e.n({EXECUTION:()=>rf});const rf={dependencies:tf,isolation:{prepare:({root:e})=>({CARGO_TARGET_DIR:(0,c.join)(e,`target`),CARGO_BUILD_BUILD_DIR:(0,c.join)(e,`target`),RUSTC_WRAPPER:``,CARGO_NET_OFFLINE:`true`})}};var af=/* @__PURE__ */ e.n({EXECUTION:()=>of});const of={dependencies:{localFiles:/^composer\.lock$/}},sf={cache:`.cache`,config:`.config`,data:`.local/share`,state:`.local/state`};function U(e,t){return t[`XDG_${e.toUpperCase()}_HOME`]||(0,c.join)((0,l.homedir)(),sf[e])}function W(e,t){return process.platform===`win32`?t.LOCALAPPDATA??(0,c.join)((0,l.homedir)(),`AppData/Local`):process.platform===`darwin`?(0,c.join)((0,l.homedir)(),`Library`,e===`cache`?`Caches`:`Application Support`):U(e,t)}function G(e){return e.replace(/^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/,()=>(0,l.homedir)())}function K(e){try{return x(t.M(e)??``)}catch(e){if(e instanceof m)return{};throw e}}function q(e,t){let r=e[t];return n.Zt(r)?r:{}}function J(e,t){let n=e[t];return typeof n==`string`?n:void 0}function Y(e,n,r=[]){(0,o.mkdirSync)(n,{recursive:!0});let i=/* @__PURE__ */ new Set([...t.O(n),...r]);for(let r of t.O(e).filter(e=>!i.has(e)))(0,o.symlinkSync)((0,c.join)(e,r),(0,c.join)(n,r),`junction`)}var cf=/* @__PURE__ */ e.n({EXECUTION:()=>lf});const lf={dependencies:{localFiles:/^deno\.lock$/,prepare({scratchFolder:e},t){let n=t.DENO_DIR||(0,c.join)(W(`cache`,t),`deno`),r=(0,c.dirname)(e).replace(/^(\w):/,`$1`);return{leftovers:[(0,c.join)(n,`gen/file`,r)]}}}},uf=/^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/,df=/\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/,ff=/\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/,pf=/\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/,mf=/(\.egg-info|\/_version\.py)$/,hf=/\.(cpython-[^/]*|abi3)\.so$|\.pyd$/,gf=/* @__PURE__ */ new Set([`test`,`tests`,`vendor`,`_vendor`,`third_party`]),_f=[`.venv`,`venv`];function ep(e,n){return r=>{let[i,a]=uf.exec(r)??[];if(i&&a){let r=a.endsWith(`.dist-info`)&&t.M((0,c.join)(e,i,`direct_url.json`));return df.test(a)||/"editable": ?true/.test(r||``)?`rewrite`:n}return/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(r)?`rewrite`:/^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(r)?`open`:n}}function tp(e){return[...t.O((0,c.join)(e,`lib`)).map(e=>(0,c.join)(`lib`,e)),`Lib`].map(t=>(0,c.join)(e,t,`site-packages`)).filter(e=>(0,o.existsSync)(e))}function np(e,n){let r=`import sys; sys.path.append(${JSON.stringify(n)}); import agent_gate_imports
`;for(let n of tp(e).filter(n=>t.F(e,n))){let e=(0,c.join)(n,`zz-agent-gate.pth`);(0,o.rmSync)(e,{force:!0,recursive:!0}),(0,o.writeFileSync)(e,r)}}function X(e){return(0,o.existsSync)((0,c.join)(e,`pyvenv.cfg`))}function rp({sourceRoot:e,ignored:t}){return[...new Set(t.map(e=>e.replace(/\/pyvenv\.cfg$/,``)))].filter(t=>X((0,c.join)(e,t)))}function Z(e,t,n,r=`link-files`){X(t)&&(M(t,n,ep(t,pf.test(e.setup??``)?`open`:r),{...e,relocated:{from:t,to:n}}),np(n,(0,c.join)(e.probeFolder,`python`)))}function ip(e,n){let r=e.originals.find(e=>(0,o.existsSync)((0,c.join)(e,n)));if(!r)return;let i=t.O((0,c.join)(r,n)).map(e=>(0,c.join)(n,e));for(let n of i.filter(n=>t.D(e.checkout,n)))Z(e,(0,c.join)(r,n),(0,c.join)(e.checkout,n))}const ap={searchPathVariables:[`PYTHONPATH`,`VIRTUAL_ENV`],isInstalledIn:e=>rp(e).length>0,activate:function(e,n,r){let i=op(e,n);if(!i||!(/^include-system-site-packages *= *true/m.test(t.N(i,`pyvenv.cfg`)??``)||tp(i).some(e=>(0,o.existsSync)((0,c.join)(e,`pytest`))))||r.VIRTUAL_ENV||(r.CONDA_DEFAULT_ENV??`base`)!==`base`)return{};let a=Object.keys(r).find(e=>e.toUpperCase()===`PATH`)??`PATH`,s=(0,c.join)(i,process.platform===`win32`?`Scripts`:`bin`);return{VIRTUAL_ENV:i,[a]:s+c.delimiter+r[a]}},prepare(e){let{checkout:n,sourceRoot:r,ignored:i,setup:a=``}=e,s=ff.test(a)?[]:rp(e).filter(e=>t.E(n,e));for(let t of s)Z(e,(0,c.join)(r,t),(0,c.join)(n,t),`link`);for(let t of P(e,e=>mf.test(e)))(0,o.cpSync)((0,c.join)(r,t),(0,c.join)(n,t),{recursive:!0});return{environments:_f.flatMap(e=>s.filter(t=>c.posix.basename(t)===e)).map(e=>({path:(0,c.join)(n,e),project:c.posix.dirname(e)})),buildOutput:i.filter(e=>hf.test(e))}}};function op({checkout:e,files:t},n){let r=n.find(({path:t})=>(0,c.dirname)(t)===e);if(r)return r.path;let[i,...a]=n;if(!(!i||a.length>0))return N({files:t},`pyproject.toml`,`Pipfile`).every(e=>e===i.project)?i.path:void 0}var sp=/* @__PURE__ */ e.n({EXECUTION:()=>dp});const cp=[`direnv.toml`,`config.toml`];function lp(e,t){let n=e[t];return Array.isArray(n)?n.map(e=>G(String(e))):[]}function up(e,t,n,r){let i=(t,n)=>{let i=(0,d.createHash)(`sha256`).update(`${e}
`).update(n).digest(`hex`);return(0,o.existsSync)((0,c.join)(U(`data`,r),`direnv`,t,i))};return i(`deny`,``)?!1:lp(n,`prefix`).some(t=>e.startsWith(t))||lp(n,`exact`).some(t=>t===e||t===(0,c.dirname)(e))||i(`allow`,t)}const dp={dependencies:{localFiles:/^\.envrc(\.local)?$/,prepare(e,n){let{checkout:r,current:i}=e,a=N({files:[...e.files,...i.ignored]},`.envrc`);if(a.length===0)return{};for(let t of a)ip(e,(0,c.join)(t,`.direnv`));let s=n.DIRENV_CONFIG||(0,c.join)(U(`config`,n),`direnv`),l=cp.map(e=>(0,c.join)(s,e)).find(o.existsSync),u=l?K(l):{},d=q(u,`whitelist`),f=a.map(e=>(0,c.join)(e,`.envrc`)).filter(e=>{let a=t.F(r,e)&&t.A((0,c.join)(r,e));return a&&up((0,c.join)(i.sourceRoot,e),a,d,n)}),p=[...lp(d,`exact`),...f.map(e=>(0,c.join)(r,e))],m=(0,c.join)(e.scratchFolder,`direnv`);return Y(s,m,cp),(0,o.writeFileSync)((0,c.join)(m,`direnv.toml`),C({...u,whitelist:{...d,exact:p}})),{env:{DIRENV_CONFIG:m}}}}};var fp=/* @__PURE__ */ e.n({EXECUTION:()=>mp});const pp=/^[0-9a-f]{2}$/,mp={isolation:{redirected:[`GOCACHE`,`GOTMPDIR`],removed:[`GOCOVERDIR`,`GOCACHEPROG`],prepare:function({folder:e,paths:n}){if(process.platform===`win32`||!n.some(e=>e.endsWith(`.go`)))return{};let r=process.env.GOCACHE||(0,c.join)(ml(),`go-build`),i=(0,c.join)(e,`gocache`);for(let e of t.O(r).filter(e=>pp.test(e))){(0,o.mkdirSync)((0,c.join)(i,e));for(let n of t.O((0,c.join)(r,e)))(0,o.symlinkSync)((0,c.join)(r,e,n),(0,c.join)(i,e,n))}return{}}}};var hp=/* @__PURE__ */ e.n({EXECUTION:()=>tm});const gp=/^(gradle\.properties|init\.|jdks|wrapper)/,_p=/^(jdks|wrapper(\/[^/]+){0,3})$/,em=e=>e.endsWith(`.lck`)||!gp.test(e)?`skip`:_p.test(e)?`open`:`link`,tm={isolation:{prepare:function({folder:e,paths:t}){if(!t.some(e=>L.test(e)))return{};let n=process.env.GRADLE_USER_HOME||(0,c.join)((0,l.homedir)(),`.gradle`),r=(0,c.join)(e,`gradle`);return(0,o.existsSync)(n)?(M(n,r,em,{originals:[],checkout:r}),{GRADLE_USER_HOME:r,GRADLE_RO_DEP_CACHE:process.env.GRADLE_RO_DEP_CACHE??(0,c.join)(n,`caches`)}):{GRADLE_USER_HOME:r}}}};var nm=/* @__PURE__ */ e.n({EXECUTION:()=>am});function rm(e){let t=process.platform===`win32`||process.platform===`darwin`?e.toLowerCase():e;return(0,d.createHash)(`sha256`).update(t).digest(`base64url`).slice(0,8)}function im(e,n,r,i){let a=rm((0,c.resolve)(e.checkout,n));for(let s of e.originals.map(e=>rm((0,c.resolve)(e,n)))){let n=t.O(r.venvs).filter(e=>(0,o.existsSync)((0,c.join)(r.venvs,e,s)));if(n.length===0)continue;for(let o of n){let[n,l]=[(0,c.join)(r.venvs,o,s),(0,c.join)(i.venvs,o.replace(s,a),a)];for(let r of t.O(n))Z(e,(0,c.join)(n,r),(0,c.join)(l,r.replace(s,a)))}let l=(0,c.join)(r.data,`env/.metadata`,s);(0,o.existsSync)(l)&&(0,o.cpSync)(l,(0,c.join)(i.data,`env/.metadata`,a),{recursive:!0});return}}const am={dependencies:{localFiles:/^hatch\.toml$/,prepare(e,t){let n=N(e,`pyproject.toml`,`hatch.toml`);if(n.length===0)return{};let r=K(t.HATCH_CONFIG||(0,c.join)(W(`config`,t),`hatch/config.toml`)),i=q(r,`dirs`),a=G(t.HATCH_DATA_DIR||J(i,`data`)||(0,c.join)(W(`data`,t),`hatch`)),s=J(q(i,`env`),`virtual`),u={data:a,venvs:s?G(s):(0,c.join)(a,`env/virtual`)},d={data:(0,c.join)(e.scratchFolder,`hatch`),venvs:(0,c.join)(e.scratchFolder,`hatch/env/virtual`)};Y(a,d.data,[`env`]),Y((0,c.join)(a,`env`),(0,c.join)(d.data,`env`),[`virtual`,`.metadata`]);let f={HATCH_DATA_DIR:d.data};if(u.venvs===(0,c.join)((0,l.homedir)(),`.virtualenvs`))return{env:f};if(!(0,c.isAbsolute)(u.venvs)){for(let t of n)ip(e,(0,c.join)(t,u.venvs));return{env:f}}for(let t of n)im(e,t,u,d);return{env:{...f,...s&&{HATCH_CONFIG:function(e,t){let n=q(e,`dirs`),r=(0,c.join)(t.data,`checkout-config.toml`);return(0,o.writeFileSync)(r,C({...e,dirs:{...n,env:{...q(n,`env`),virtual:t.venvs}}})),r}(r,d)}}}}}};var om=/* @__PURE__ */ e.n({EXECUTION:()=>mm});const sm=/(^|[/\\])(\.tool-versions|(\.config\/)?(\.?mise(\.[\w-]+)*|\.?mise\/(config(\.[\w-]+)*|conf\.d\/[^/]+))\.toml)$/,cm=[`mise.toml`,`.mise.toml`,`mise.local.toml`,`.mise.local.toml`],lm={trusted:`trusted-configs`,ignored:`ignored-configs`};function um({checkout:e,current:n,files:r}){let i=[...r,...n.ignored].filter(n=>sm.test(n)&&t.F(e,n)).map(t=>({copy:(0,c.join)(e,t),original:(0,c.join)(n.sourceRoot,t)})),a=[...cm,`.tool-versions`].flatMap(t=>{let r=mn(n.sourceRoot,t);return r?[{copy:(0,c.join)((0,c.dirname)(e),t),original:r}]:[]});return[...i,...a].filter(({copy:e})=>(0,o.existsSync)(e))}function dm(e){let t=process.platform===`win32`?`mise.exe`:`mise`;return[...(e.PATH??e.Path??``).split(c.delimiter),(0,c.join)((0,l.homedir)(),`.local/bin`)].map(e=>(0,c.join)(e,t)).find(o.existsSync)}async function fm(e,r,i){if(!(0,o.existsSync)(e))return[];let{stdout:a}=await n.st([r,`trust`,`--show`],{cwd:e,env:{...i,PWD:e,NO_COLOR:`1`}});return[...t.U(a).matchAll(/^(.*): trusted\r?$/gm)].map(([,e=``])=>G(e))}function pm({copy:e,original:n}){let r=t.A(n);return r!==void 0&&t.A(e)?.equals(r)===!0}const mm={dependencies:{localFiles:/^\.?mise(\.[\w-]+)*\.(toml|lock)$/,inheritedFiles:cm,async prepare(e,r){let i=um(e),a=i.length>0?dm(r):void 0;if(!a)return{};let s=r.MISE_STATE_DIR||(0,c.join)(U(`state`,r),`mise`),l=(0,c.join)(e.scratchFolder,`mise`);(0,o.mkdirSync)(l);for(let e of Object.values(lm))Y((0,c.join)(s,e),(0,c.join)(l,e));let u=function(e){return t.O(e).map(t=>(0,c.join)(e,t)).filter(o.existsSync).map(e=>(0,o.realpathSync)(e))}((0,c.join)(s,lm.ignored)),d=(...t)=>n.st([a,`trust`,...t],{cwd:e.scratchFolder,env:{...r,MISE_STATE_DIR:l}}),f=/* @__PURE__ */ new Map;for(let e of i){let t=e.original.replace(sm,``),n=f.get(t)??await fm(t,a,r);f.set(t,n);let i=n.includes(t)||n.includes(e.original)&&pm(e);u.includes(t)?await d(`--ignore`,e.copy):i&&await d(e.copy)}return{env:{MISE_STATE_DIR:l}}}}},hm=/\b(npm|pnpm|yarn|bun|deno)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m,gm=/^\.(cache|vite|vite-temp|vitest|tmp)$/,_m=/^(@[\w.-]{1,100}\/)?\w[\w.-]{0,213}$/,eh=/^(\.bin|\.pnpm|(\.pnpm\/node_modules)(\/\.bin)?|(\.pnpm\/node_modules\/)?@[^/]+)$/;function Q(e){try{let{dependencies:n,devDependencies:r,peerDependencies:i,optionalDependencies:a,...o}=JSON.parse(t.N(e,`package.json`)??`{}`),s=!e.includes(`node_modules`)&&r;return{...o,needs:{...i,...a,...s,...n}}}catch{return{needs:{}}}}function th(e){return t.O(e).flatMap(n=>n.startsWith(`@`)?t.O((0,c.join)(e,n)).map(e=>`${n}/${e}`):n.startsWith(`.`)?[]:[n])}function nh(e){let n=th(e).filter(t=>(0,o.lstatSync)((0,c.join)(e,t)).isDirectory()).map(t=>({path:t,name:t,needs:Object.keys(Q((0,c.join)(e,t)).needs)})),r=t.O((0,c.join)(e,`.pnpm`)).map(t=>({path:`.pnpm/${t}`,name:t.replace(/(?<=.)@.*/,``).replace(`+`,`/`),needs:th((0,c.join)(e,`.pnpm`,t,`node_modules`))}));return[...n,...r]}function rh(e,t){let n=t.length>0?nh(e):[],r=new Set(t),i=/* @__PURE__ */ new Set;for(let e of r)for(let{path:t,name:a}of n.filter(({needs:t})=>t.includes(e)))r.add(a),i.add(t);return i}function ih(e,t){let n=t.filter(e=>/(^|\/)package\.json$/.test(e)).map(t=>(0,c.dirname)((0,c.join)(e,t))).sort((e,t)=>t.length-e.length).map(e=>[Q(e).name,e]);return new Map(n.filter(e=>typeof e[0]==`string`&&_m.test(e[0])))}function ah(e,t,n){let r=t=>(0,o.lstatSync)((0,c.join)(e,t),{throwIfNoEntry:!1})?.isSymbolicLink()??!1,i=rh(e,n.size>1?[...n.keys()]:[...n.keys()].filter(r)),{needs:a}=Q(t),s=t=>/^(file|workspace):(?!.*\.(tgz|tar\.gz)$)/.test(`${a[t]}`)&&(0,o.existsSync)((0,c.join)(e,t))&&(0,o.realpathSync)((0,c.join)(e,t)).includes(`node_modules`);return e=>{let t=n.get(e);if(t&&s(e))return{linkTo:t};if(gm.test(e))return`skip`;if(/^\.deno(\/|$)/.test(e))return`open`;let r=e.split(`/`,/^(@|\.pnpm\/)/.test(e)?2:1).join(`/`);return eh.test(e)||i.has(r)?`open`:/^\.bin\/|^\.[^/]*\.(json|ya?ml)$/.test(e)?`rewrite`:`link`}}function oh({setup:e=``}){return hm.test(e)}function sh(e){let t=(0,c.join)(e,`node_modules`);return A(t)?t:(0,c.dirname)(e)===e?void 0:sh((0,c.dirname)(e))}function ch(e){let{checkout:n,sourceRoot:r,ignored:i,files:a}=e;if(oh(e))return[];let s=new Set(i.flatMap(e=>/^(?:.*?\/)?node_modules(?=\/|$)/.exec(e)?.[0]??[])),l=new Map([...s].map(e=>[e,(0,c.join)(r,e)])),u=!(0,o.existsSync)((0,c.join)(r,`node_modules`))&&sh(r);u&&l.set(`node_modules`,u);let d=ih(n,l.size>0?a:[]);return[...l].flatMap(([r,i])=>{let a=(0,c.join)(n,r);return!A(i)||!t.E(n,r)||!A((0,c.dirname)(a))?[]:M(i,a,ah(i,(0,c.dirname)(a),d),e)})}function lh({checkout:e,ignored:n},r){return[...new Set(r.flatMap(n=>t.k(e,n)??[]))].filter(e=>!e.includes(`node_modules`)).flatMap(t=>{let{main:r,exports:i}=Q((0,c.join)(e,t)),a=[t,...(JSON.stringify([r,i]).match(/(?<=")[^",:]+(?=")/g)??[]).map(e=>c.posix.join(t,e))];return n.filter(e=>a.some(t=>`${t}/`.startsWith(`${e}/`)))})}const uh={searchPathVariables:[`NODE_PATH`],isInstalledIn:e=>hn(e,`node_modules`),prepare:e=>({buildOutput:lh(e,ch(e))})};var dh=`// Tells whether this process is the command of a runner that is installed as a package.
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
`,fh=`// Loaded into every process that heeds NODE_OPTIONS. It tells the gate when a runner starts, and attaches the probes.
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
`,ph=`// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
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

/** The probe cannot do its job. \`cause\` completes the sentence "The gate has no results, because\u2026". */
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
`,mh=/* @__PURE__ */ e.n({EXECUTION:()=>gh});const hh=/--(experimental-)?permission(?![\w-])/,gh={probe:{files:()=>({"preload.cjs":fh,"launch.cjs":dh,"record.cjs":ph}),shim:{name:`node`,programs:[`node`],script:`# Puts the probe first in NODE_OPTIONS. Under the permission model Node may not read it, and \`_isolated\` is set instead.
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
`},env:function({command:e,env:t,probeFolder:n}){return hh.test(`${e} ${t.NODE_OPTIONS}`)?{}:{NODE_OPTIONS:`--require ${JSON.stringify((0,c.join)(n,`preload.cjs`))} ${t.NODE_OPTIONS??``}`.trim()}},folderName:`node_modules`},dependencies:uh,isolation:{removed:[`NODE_COMPILE_CACHE`,`NODE_V8_COVERAGE`,`BABEL_CACHE_PATH`],installationLinks:[`node_modules`],prepare:()=>hl(`COREPACK_HOME`,`node/corepack`)}};var _h=/* @__PURE__ */ e.n({EXECUTION:()=>rg});const eg=/^npm (?:run(?:-script)? (?<name>[\w:.-]+)|test|t)$/,tg=/script-shell|node-options|workspace/;function ng(e=``){try{let t=JSON.parse(e);return n.Zt(t)?t:{}}catch{return{}}}const rg={taskFile:{name:`package.json`,usedBy:/\b(p?npm|yarn|node --run)\b/,selector:{call:/(^| )((npm|pnpm)( \S+)* --|(pnpm|yarn)( run)? test\S*)(?= |$)/,files:R,filterOptions:[`-t`,`-g`,`-f`,`--grep`,`--fgrep`,`--shard`,`--test-name-pattern`,`--testNamePattern`,`--testPathPattern`,`--testPathPatterns`],filterSwitches:[`--bail`,`--invert`],select:()=>[]},rewriteTasks:function(e,t){let r=ng(e);if(!n.Zt(r.scripts))return;let i=Object.entries(r.scripts),a=i.map(([e,n])=>[e,typeof n==`string`?t(n):n]);if(!a.every(([,e],t)=>e===i[t]?.[1]))return`${JSON.stringify({...r,scripts:Object.fromEntries(a)},null,2)}
`},withoutTaskRunner:function(e,t,r){let i=eg.exec(e.trim()),{scripts:a,config:o,name:s=``,version:c=``}=ng(r(`package.json`));if(!i||!n.Zt(a)||process.platform===`win32`)return;let l=i.groups?.name??`test`,u=a[l],d=`pre${l}`in a||`post${l}`in a||o||tg.test(r(`.npmrc`)??``);if(typeof u!=`string`||u.includes(`npm_`)||d)return;let f={INIT_CWD:t,npm_lifecycle_event:l,npm_package_json:`${t}/package.json`,npm_package_name:String(s),npm_package_version:String(c)},p=Object.entries(f).map(([e,t])=>`${e}=${n.gt(t)}`);return`export PATH=${n.gt(`${t}/node_modules/.bin`)}:"$PATH" ${p.join(` `)}
${u}`}},isolation:{redirected:[`npm_config_cache`,`npm_config_logs_dir`],prepare:()=>({npm_config_update_notifier:`false`})}};var ig=/* @__PURE__ */ e.n({EXECUTION:()=>sg});function ag(e,n,r){let i=(0,c.join)(n,`.pdm-python`),a=e.originals.map(e=>t.M((0,c.join)(e,i))?.trim()).find(Boolean);if(!a||!t.D(e.checkout,i))return[];let s=t=>(0,o.writeFileSync)((0,c.join)(e.checkout,i),t),[l,u]=[k(e,a),(0,c.dirname)((0,c.dirname)(a))];return l&&(0,o.existsSync)(l)?(s(l),[]):X(u)?(Z(e,u,r),s((0,c.join)(r,(0,c.relative)(u,a))),[{path:r,project:n}]):(s(a),[])}function og(e,n){let r=(0,c.join)(n,`__pypackages__`),i=e.originals.map(e=>(0,c.join)(e,r)).find(o.existsSync);i&&t.D(e.checkout,r)&&M(i,(0,c.join)(e.checkout,r),e=>/\.pth$|\/bin\//.test(e)?`rewrite`:`link-files`,e)}const sg={dependencies:{localFiles:/^(\.?pdm\.toml|pdm\.lock)$/,prepare(e){let t=N(e,`pyproject.toml`);if(t.length===0)return{};for(let n of t)og(e,n);return{env:{PDM_VENV_IN_PROJECT:`true`},environments:t.flatMap((t,n)=>ag(e,t,(0,c.join)(e.scratchFolder,`pdm`,`${n}`)))}}}};var cg=/* @__PURE__ */ e.n({EXECUTION:()=>pg});const lg=/[ &$`!*@"()[\]\\\r\n\t]/g;function ug(e){return(0,d.createHash)(`sha256`).update((0,c.join)(e,`Pipfile`)).digest(`base64url`).slice(0,8)}function dg(e){return e.WORKON_HOME?G(e.WORKON_HOME):process.platform===`win32`?(0,c.join)((0,l.homedir)(),`.virtualenvs`):(0,c.join)(U(`data`,e),`virtualenvs`)}function fg(e,n,r,i){let a=(0,c.resolve)(e.checkout,n),o=`${(0,c.basename)(a).replace(lg,`_`).slice(0,42)}-${ug(a)}`;for(let a of e.originals){let s=`-${ug((0,c.resolve)(a,n))}`,l=t.O(r).filter(e=>e.includes(s));if(l.length!==0)return l.map(t=>{let a=(0,c.join)(i,o+t.slice(t.indexOf(s)+s.length));return Z(e,(0,c.join)(r,t),a),{path:a,project:n}})}return[]}const pg={dependencies:{localFiles:/^(Pipfile\.lock|\.venv)$/,prepare(e,t){let n=N(e,`Pipfile`);if(n.length===0)return{};let[r,i]=[(0,c.resolve)(e.sourceRoot,dg(t)),(0,c.join)(e.scratchFolder,`pipenv`)],a=n.flatMap(t=>fg(e,t,r,i));return Y(r,i),{env:{WORKON_HOME:i},environments:a}}}};var mg=/* @__PURE__ */ e.n({EXECUTION:()=>hg});const hg={dependencies:{localFiles:/^pixi\.lock$/,prepare(e){let{checkout:n,current:r}=e,i=N({files:[...e.files,...r.ignored]},`pixi.toml`,`pixi.lock`).map(e=>(0,c.join)(e,`.pixi/config.toml`));for(let e of i.filter(e=>t.D(n,e))){let t={...K((0,c.join)(r.sourceRoot,e)),"detached-environments":!1};(0,o.mkdirSync)((0,c.dirname)((0,c.join)(n,e)),{recursive:!0}),(0,o.writeFileSync)((0,c.join)(n,e),C(t))}return i.length>0?{env:{PIXI_PROJECT_MANIFEST:void 0,PIXI_IN_SHELL:void 0}}:{}}}};var gg=/* @__PURE__ */ e.n({EXECUTION:()=>r_});const _g=`envs.toml`;function e_(e){let t=process.platform===`win32`?e.toLowerCase():e;return(0,d.createHash)(`sha256`).update(t).digest(`base64url`).slice(0,8)}function t_(e,t){let n=process.platform===`win32`,r=n?t.APPDATA??``:W(`config`,t),i=t.POETRY_CONFIG_DIR||(0,c.join)(r,`pypoetry`),[a,o]=[K((0,c.join)(e,`poetry.toml`)),K((0,c.join)(i,`config.toml`))],s=t.POETRY_CACHE_DIR??J(a,`cache-dir`)??J(o,`cache-dir`)??(0,c.join)(W(`cache`,t),`pypoetry`,n?`Cache`:``),l=t.POETRY_VIRTUALENVS_PATH??J(q(a,`virtualenvs`),`path`)??J(q(o,`virtualenvs`),`path`)??`{cache-dir}/virtualenvs`;return(0,c.resolve)(e,G(l.replace(`{cache-dir}`,()=>s)))}function n_(e,n,r,i){let a=e_((0,c.resolve)(e.checkout,n));for(let o of e.originals){let s=(0,c.resolve)(o,n),[l,u]=[t_(s,i),e_(s)],d=t.O(l).filter(e=>e.includes(`-${u}-py`)).map(t=>{let i=(0,c.join)(r,t.replace(u,a));return Z(e,(0,c.join)(l,t),i),{path:i,project:n}});if(d.length!==0)return{venvs:d,choice:(t.M((0,c.join)(l,_g))??``).split(/^(?=\[)/m).find(e=>e.includes(u))?.replace(u,a)??``}}return{venvs:[],choice:``}}const r_={dependencies:{localFiles:/^poetry\.(toml|lock)$/,prepare(e,t){let n=N(e,`pyproject.toml`);if(n.length===0)return{};let r=(0,c.join)(e.scratchFolder,`poetry`);(0,o.mkdirSync)(r);let i=n.map(n=>n_(e,n,r,t));return(0,o.writeFileSync)((0,c.join)(r,_g),i.map(({choice:e})=>e).join(`
`)),{env:{POETRY_VIRTUALENVS_PATH:r},environments:i.flatMap(({venvs:e})=>e)}}}};var i_=`"""Leads imports of the user's project to the checkout, and attaches the probes when a runner is imported."""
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
`,a_=`"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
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
`,o_=`"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides.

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
`,s_=/* @__PURE__ */ e.n({EXECUTION:()=>c_});const c_={probe:{files:function({root:e,userRoots:n,files:i}){return{...H({sitecustomize:o_,agent_gate_imports:i_,agent_gate_record:a_}),"python/folders":[e,...n].join(`\0`),"python/projects":function(e,n){return n.filter(e=>/(^|\/)(pyproject\.toml|setup\.(cfg|py))$/.test(e)).filter(e=>!r.vt(e)&&!r.yt(e,gf)).flatMap(n=>{let r=t.N(e,n)??``,i=/(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(r)?.[1];return i?[[i.toLowerCase().replace(/[-.]/g,`_`),(0,c.dirname)((0,c.join)(e,n))]]:[]})}(e,i).flat().join(`\0`)}},shim:{name:`python`,programs:[`python`,`python3`],script:`# Puts the probe first on PYTHONPATH, and finds the module that \`-m\` names.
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

# record_if_isolated RUNNER ARGUMENT\u2026: under -I, -E or -S, Python does not load sitecustomize from PYTHONPATH.
record_if_isolated() {
  [ -n "$_isolated" ] && [ "$_module" = "$1" ] || return 0
  has "$*" --version -V --help -h --collect-only --co && return 0
  record "$1" "" unwatched "Python's option -I, -E or -S keeps the gate's probe out"
  unset AGENT_GATE_RESULTS
}
`},env:({env:e,probeFolder:t})=>({PYTHONPATH:[(0,c.join)(t,`python`),e.PYTHONPATH||[]].flat().join(c.delimiter)})},dependencies:ap,isolation:{removed:[`PYTHONPYCACHEPREFIX`],installationLinks:tu}};var l_=`"""Carries the probes into the commands of tox, which gives them only the variables that \`pass_env\` lists.

A plugin could add to that list, but versions 3 and 4 have different interfaces, and \`set_env\` may replace PYTHONPATH.
So the variables are added at the last moment, when tox starts a process.
"""
import functools
import os
import subprocess

import agent_gate_record as record

PROBES = os.path.dirname(__file__)
# The folder for results, and the mark by which the gate finds processes that are left over.
OWN_VARIABLES = ("AGENT_GATE_RESULTS", "AGENT_GATE_CHECKOUT_")


@record.contained
def _with_probes(env):
    own = {name: value for name, value in os.environ.items() if name.startswith(OWN_VARIABLES)}
    paths = env["PYTHONPATH"].split(os.pathsep) if env.get("PYTHONPATH") else []
    return {**env, **own, "PYTHONPATH": os.pathsep.join([PROBES] + [path for path in paths if path != PROBES])}


def attach(_module):
    # A tox that a test starts is not watched.
    if not record.is_watched():
        return
    start_process = subprocess.Popen.__init__

    @functools.wraps(start_process)
    def start_with_probes(self, *args, **options):
        if options.get("env") is not None and record.is_watched():
            options["env"] = _with_probes(options["env"]) or options["env"]
        start_process(self, *args, **options)

    subprocess.Popen.__init__ = start_with_probes
`,u_=/* @__PURE__ */ e.n({EXECUTION:()=>d_});const d_={probe:{files:()=>H({agent_gate_tox:l_}),manifest:{file:`python/runners`,lines:[`attach tox agent_gate_tox`]}}};var f_=/* @__PURE__ */ e.n({EXECUTION:()=>m_});const $={UV_NO_SYNC:`1`};function p_(e,t){let n=k(e,t);if(n&&X(n))return{env:{...$,UV_PROJECT_ENVIRONMENT:n}};let r=(0,c.join)(e.scratchFolder,`uv`);return(0,o.existsSync)(t)?X(t)?(Z(e,t,r),{env:{...$,UV_PROJECT_ENVIRONMENT:r}}):{env:$}:{env:{UV_PROJECT_ENVIRONMENT:r}}}const m_={dependencies:{variablesNotForSetup:[`UV_NO_SYNC`],localFiles:/^uv\.(toml|lock)$/,prepare(e,{UV_PROJECT_ENVIRONMENT:n}){let r=N(e,`pyproject.toml`);if(n&&(0,c.isAbsolute)(n)&&r.length>0)return p_(e,n);let i=(n?r.map(e=>(0,c.join)(e,n)):[]).filter(n=>X((0,c.join)(e.sourceRoot,n))&&t.D(e.checkout,n));for(let t of i)Z(e,(0,c.join)(e.sourceRoot,t),(0,c.join)(e.checkout,t));return i.length>0||rp(e).some(t=>X((0,c.join)(e.checkout,t)))?{env:$}:{}}},isolation:{prepare:()=>$}};function h_(e){try{let n=JSON.parse(t.M((0,c.join)(e,`composer/installed.json`))??`[]`),r=n?.packages??n;return Array.isArray(r)?r:[]}catch{return[]}}var g_=/* @__PURE__ */ e.n({EXECUTION:()=>t1});const __=/^(autoload\.php|bin|composer|manifest\.json)(\/|$)/;function e1(e){let t=function(e){return h_(e).flatMap(e=>{let{name:t,bin:n=[]}=Object(e);return[n].flat().map(e=>c.posix.join(`${t}`,`${e}`))})}(e),n=e=>t.some(t=>`${t}/`.startsWith(`${e}/`));return e=>__.test(e)||n(e)?`open`:`link`}const t1={dependencies:{isInstalledIn:e=>hn(e,`vendor`),prepare(e){for(let t of P(e,e=>(0,c.basename)(e)===`vendor`)){let n=(0,c.join)(e.sourceRoot,t);A(n)&&M(n,(0,c.join)(e.checkout,t),e1(n),e)}return{}}}};var n1=/* @__PURE__ */ e.n({EXECUTION:()=>i1});const r1=[`.tool-versions`,`.nvmrc`,`.sdkmanrc`,...[`bun`,`go`,`java`,`node`,`php`,`python`,`ruby`].map(e=>`.${e}-version`)],i1={dependencies:{localFiles:RegExp(`^(${r1.map(e=>`\\${e}`).join(`|`)})$`),inheritedFiles:r1}};var a1=/* @__PURE__ */ e.n({EXECUTION:()=>p1});const o1=/(\.pnp\.loader\.mjs|\.yarn\/install-state\.gz)$/,s1=/(^|\/)\.yarn(\/(cache|unplugged))?$/,c1=/(^|\/)\.pnp\.(cjs|data\.json)$/,l1=/(?<="packageLocation": ")[^"]+?(?=\/?")/g,u1=/^(\.\/\.yarn\/__virtual__\/[^/]+)\/(\d+)\/(.*)$/;function d1(e,n,r){return e.replace(l1,e=>{let[,i,a=`0`,o=``]=u1.exec(e)??[],s=i?(0,c.resolve)(n,`.yarn`,`../`.repeat(Number(a)),o):(0,c.resolve)(n,e);if(t.k(n,s)!==void 0)return e;let l=(0,c.relative)(i?(0,c.resolve)(r,`.yarn`):r,s).split(c.sep),u=l.filter(e=>e!==`..`);return(i?[i,l.length-u.length,...u]:l).join(`/`)})}const f1=e=>/^(install-state\.gz|cache|unplugged)$/.test(e)?`open`:`link`,p1={dependencies:{prepare(e){for(let t of P(e,e=>[c1,o1,s1].some(t=>t.test(e)))){let[n,r]=[(0,c.join)(e.sourceRoot,t),(0,c.join)(e.checkout,t)];c1.test(t)?(0,o.writeFileSync)(r,d1((0,o.readFileSync)(n,`utf8`),(0,c.dirname)(n),(0,c.dirname)(r))):o1.test(t)?(0,o.cpSync)(n,r):A(n)&&!oh(e)&&M(n,r,f1,e)}return{}}}};Object.defineProperty(exports,"$",{enumerable:!0,get:function(){return un}}),Object.defineProperty(exports,"A",{enumerable:!0,get:function(){return gc}}),Object.defineProperty(exports,"B",{enumerable:!0,get:function(){return fa}}),Object.defineProperty(exports,"C",{enumerable:!0,get:function(){return ad}}),Object.defineProperty(exports,"D",{enumerable:!0,get:function(){return fl}}),Object.defineProperty(exports,"E",{enumerable:!0,get:function(){return gl}}),Object.defineProperty(exports,"F",{enumerable:!0,get:function(){return fs}}),Object.defineProperty(exports,"G",{enumerable:!0,get:function(){return ir}}),Object.defineProperty(exports,"H",{enumerable:!0,get:function(){return ta}}),Object.defineProperty(exports,"I",{enumerable:!0,get:function(){return os}}),Object.defineProperty(exports,"J",{enumerable:!0,get:function(){return P}}),Object.defineProperty(exports,"K",{enumerable:!0,get:function(){return _n}}),Object.defineProperty(exports,"L",{enumerable:!0,get:function(){return _o}}),Object.defineProperty(exports,"M",{enumerable:!0,get:function(){return fc}}),Object.defineProperty(exports,"N",{enumerable:!0,get:function(){return lc}}),Object.defineProperty(exports,"O",{enumerable:!0,get:function(){return nl}}),Object.defineProperty(exports,"P",{enumerable:!0,get:function(){return rc}}),Object.defineProperty(exports,"Q",{enumerable:!0,get:function(){return fn}}),Object.defineProperty(exports,"R",{enumerable:!0,get:function(){return lo}}),Object.defineProperty(exports,"S",{enumerable:!0,get:function(){return sd}}),Object.defineProperty(exports,"T",{enumerable:!0,get:function(){return ou}}),Object.defineProperty(exports,"U",{enumerable:!0,get:function(){return ui}}),Object.defineProperty(exports,"V",{enumerable:!0,get:function(){return la}}),Object.defineProperty(exports,"W",{enumerable:!0,get:function(){return fr}}),Object.defineProperty(exports,"X",{enumerable:!0,get:function(){return k}}),Object.defineProperty(exports,"Y",{enumerable:!0,get:function(){return A}}),Object.defineProperty(exports,"Z",{enumerable:!0,get:function(){return O}}),Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return sp}}),Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return u_}}),Object.defineProperty(exports,"at",{enumerable:!0,get:function(){return lt}}),Object.defineProperty(exports,"b",{enumerable:!0,get:function(){return nf}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return mg}}),Object.defineProperty(exports,"ct",{enumerable:!0,get:function(){return ot}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return _h}}),Object.defineProperty(exports,"et",{enumerable:!0,get:function(){return dn}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return mh}}),Object.defineProperty(exports,"g",{enumerable:!0,get:function(){return fp}}),Object.defineProperty(exports,"h",{enumerable:!0,get:function(){return hp}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return f_}}),Object.defineProperty(exports,"it",{enumerable:!0,get:function(){return ct}}),Object.defineProperty(exports,"j",{enumerable:!0,get:function(){return mc}}),Object.defineProperty(exports,"k",{enumerable:!0,get:function(){return el}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return cg}}),Object.defineProperty(exports,"lt",{enumerable:!0,get:function(){return C}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return nm}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return n1}}),Object.defineProperty(exports,"nt",{enumerable:!0,get:function(){return en}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return s_}}),Object.defineProperty(exports,"ot",{enumerable:!0,get:function(){return w}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return om}}),Object.defineProperty(exports,"q",{enumerable:!0,get:function(){return mn}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return g_}}),Object.defineProperty(exports,"rt",{enumerable:!0,get:function(){return 2e6}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return gg}}),Object.defineProperty(exports,"st",{enumerable:!0,get:function(){return st}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return a1}}),Object.defineProperty(exports,"tt",{enumerable:!0,get:function(){return nn}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return ig}}),Object.defineProperty(exports,"ut",{enumerable:!0,get:function(){return x}}),Object.defineProperty(exports,"v",{enumerable:!0,get:function(){return cf}}),Object.defineProperty(exports,"w",{enumerable:!0,get:function(){return td}}),Object.defineProperty(exports,"x",{enumerable:!0,get:function(){return ld}}),Object.defineProperty(exports,"y",{enumerable:!0,get:function(){return af}}),Object.defineProperty(exports,"z",{enumerable:!0,get:function(){return pa}});