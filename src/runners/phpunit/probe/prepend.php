<?php
// PHP runs this file before every script, as its `auto_prepend_file`. Any PHP from 5.3 on must be able to parse it.
// It leaves no global variable behind.

namespace AgentGate;

/** The `auto_prepend_file` of the user's own settings, which this file has replaced. */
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
    contained('AgentGate\watchPhpunit');
}

if (replacedPrependFile()) {
    require_once replacedPrependFile();
}
