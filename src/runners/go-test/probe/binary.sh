# `-exec` applies to `go run` too.
is_test_binary() {
  case $1 in *.test) true ;; *) false ;; esac
}

only_lists_tests() {
  case " $* " in *" -test.list"*) true ;; *) false ;; esac
}

run_binary() {
  "$_binary" -test.v=true "$@" 2>&1
}
