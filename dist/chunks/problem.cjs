"use strict";function e(e,t){return t.map(({line:t,message:n,remedy:r})=>`${e}:${t}: ${n} ${r}`).join(`
`)}Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return e}});