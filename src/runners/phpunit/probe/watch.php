<?php
// PHPUnit's interface for extensions has changed with its major versions, and most of them take one only from the file
// of settings. Every version writes a JUnit report, so the probe asks for that, and reads it when PHPUnit ends.

namespace AgentGate;

const FILTER_NAME = 'agent-gate';
const THROUGH_FILTER = 'php://filter/write=' . FILTER_NAME . '/resource=';

/** A test may read the command line. So the probe's option is taken off it when PHPUnit opens the report. */
final class ReportFilter extends \php_user_filter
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
        fwrite(STDERR, "\nagent-gate: cannot record the results of phpunit: the folder cannot be written\n");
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
    register_shutdown_function('AgentGate\contained', function () use ($path, $pid, $arguments) {
        // A test may have forked this process.
        if (getmypid() === $pid) {
            recordReport($path, optionValue($arguments, '--filter') !== null);
        }
    });
}
