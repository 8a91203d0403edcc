<?php
// Turns PHPUnit's JUnit report into records.

namespace AgentGate;

/** A finding shows less than this of a failure's message. */
const MAX_MESSAGE = 2000;
/** PHPUnit copies the names of data sets into the report as they are, though XML forbids these characters. */
const FORBIDDEN_IN_XML = '/[\x00-\x08\x0B\x0C\x0E-\x1F]|&#(x0*(1?[0-8BCEF]|1[9AD])|0*([0-8]|1[124-9]|2\d|3[01]));/i';
/** Up to version 9, a test without assertions is written as an error, though it passes. */
const RISKY_TEST = '/^PHPUnit.Framework.(RiskyTest|OutputError|\w*Cover\w*(Error|Exception))/';
/** Up to version 9, these stand in for a test that could not be made, as when its data provider fails. */
const STAND_IN_CLASS = '/^PHPUnit.Framework.\w+TestCase$/';
/** The last lines of a message are its stack trace, which changes when a file is edited elsewhere. */
const STACK_TRACE = '/(\n[^\n]*:\d+)+\s*$/';

function parseXml(string $text): ?\DOMDocument
{
    $document = new \DOMDocument();
    $valid = preg_replace(FORBIDDEN_IN_XML, '?', mb_convert_encoding($text, 'UTF-8', 'UTF-8'));
    return $valid !== '' && $document->loadXML($valid, LIBXML_NONET | LIBXML_PARSEHUGE) ? $document : null;
}

/** @return \DOMElement[] */
function childrenOf(\DOMElement $element, string ...$names): array
{
    $found = [];
    foreach ($element->childNodes as $child) {
        if (in_array($child->nodeName, $names, true)) {
            $found[] = $child;
        }
    }
    return $found;
}

function failureOf(\DOMElement $case): ?\DOMElement
{
    foreach (childrenOf($case, 'failure', 'error') as $failure) {
        if (!preg_match(RISKY_TEST, $failure->getAttribute('type'))) {
            return $failure;
        }
    }
    return null;
}

function messageOf(\DOMElement $failure): string
{
    // The first line names the test.
    $text = preg_replace('/^(\S+::\w.*|Error|Warning)\n/', '', $failure->textContent);
    return mb_substr(trim(preg_replace(STACK_TRACE, '', $text) ?? $text), 0, MAX_MESSAGE, 'UTF-8');
}

/** The class without its namespace, the method, and the data set if there is one. */
function titlesOf(\DOMElement $case, \DOMElement $suite): array
{
    [$class, $name] = [$case->getAttribute('class'), $case->getAttribute('name')];
    if ($class === '' || preg_match(STAND_IN_CLASS, $class)) {
        [$class, $name] = explode('::', $suite->getAttribute('name'), 2) + [1 => $name];
    }
    $shortClass = preg_replace('/^.*\\\\/', '', $class);
    return array_merge([$shortClass], preg_split('/ (?=with data set )/', $name, 2));
}

function recordCase(\DOMElement $case, \DOMElement $suite, string $classFile): void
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

/** An inherited test goes by the file of the class that runs it, which is `$classFile`. */
function recordSuite(\DOMElement $suite, string $classFile = ''): void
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
function recordUnreportedClasses(\DOMDocument $report): void
{
    $reported = [];
    foreach ((new \DOMXPath($report))->query('//testcase/ancestor::testsuite[@file][1]/@file') as $attribute) {
        $reported[$attribute->value] = true;
    }
    foreach (preg_grep('/Test$/', get_declared_classes()) as $name) {
        $class = new \ReflectionClass($name);
        $isTestClass = is_subclass_of($name, 'PHPUnit\Framework\TestCase') && !$class->isAbstract();
        if ($isTestClass && !isset($reported[$class->getFileName()])) {
            record(['event' => 'test', 'file' => $class->getFileName(), 'titles' => [], 'status' => 'skipped']);
        }
    }
}
