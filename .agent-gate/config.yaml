version: 1

# The CI workflow runs the other tests.
test: npm run test:unit

# The first holds samples of what users have stored, which must never be edited.
protected: [test/formats/*-1/**, .ci/**, .github/workflows/release.yml]

always_in_scope: [README.md, docs/**, dist/**]
