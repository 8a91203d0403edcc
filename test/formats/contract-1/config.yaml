version: 1
mode: enforce
test: node --test
setup: test -d src
timeout: 10m
retries: 1
require_contract: { branches: [agent/**], authors: ["builder[bot]"], approved: false }
approvers: [lead]
protected: [migrations/**]
tests: { include: [checks/**], exclude: [test/generated/**] }
knowledge: [.agent-gate/knowledge]
learning: { wiki: 2, skill: 4 }
pre_push: static
isolate: auto
rules: { test.changed: review }
