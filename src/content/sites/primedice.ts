import { createPrimediceAdapter } from '../../sites/primedice/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createPrimediceAdapter());
