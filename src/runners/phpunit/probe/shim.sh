# Under `open_basedir`, PHP may not read the probe, and would refuse to run the script.
case $* in
  *open_basedir*)
    case $PHP_INI_SCAN_DIR in
      ":$_probes/php") unset PHP_INI_SCAN_DIR ;;
      *) PHP_INI_SCAN_DIR=${PHP_INI_SCAN_DIR%":$_probes/php"} ;;
    esac
    ;;
esac
