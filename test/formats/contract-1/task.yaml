version: 1
goal: Fines are right
tasks:
  - id: T1
    desc: Charge for late days only
    scope: [src/loans/**, "!src/loans/generated"]
    verify: node --test
    timeout: 90s
    depends_on: []
    public_api: ["fine(daysLate) -> number"]
constraints:
  - { id: C1, desc: The README stays, check: test -f README.md, severity: blocking }
tests:
  frozen: [test/fine.test.js]
  may_change: ["test/label.test.js::shouts"]
budget: { files: 20, lines: 600 }
records: []
