import { createCryptoGamesAdapter } from '../../sites/cryptogames/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createCryptoGamesAdapter());
