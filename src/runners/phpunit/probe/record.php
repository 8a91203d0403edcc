<?php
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
    $line = json_encode($fields, JSON_PARTIAL_OUTPUT_ON_ERROR) . "\n";
    return file_put_contents(resultsFolder() . '/' . getmypid() . '-php.jsonl', $line, FILE_APPEND) !== false;
}

/** Calls `$action`. None of its errors or warnings reaches the user's process. */
function contained(callable $action): void
{
    set_error_handler(function () {
        return true;
    });
    try {
        $action();
    } catch (\Throwable $error) {
        record(['event' => 'fault', 'cause' => "the gate's probe failed with \"{$error->getMessage()}\""]);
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

/** Libraries that start processes also read `$_SERVER` and `$_ENV`. Null removes the variable. */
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
