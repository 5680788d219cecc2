import { createLiqdAdapter } from '../../sites/liqd/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createLiqdAdapter());
