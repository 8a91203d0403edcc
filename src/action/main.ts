import { setFailed } from '@actions/core';

setFailed('This event is not supported.');
