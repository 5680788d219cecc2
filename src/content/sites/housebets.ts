import { createHouseBetsAdapter } from '../../sites/housebets/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createHouseBetsAdapter());
