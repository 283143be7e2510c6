import { mountCampaign } from '../game/mount-campaign';
import { vscodeHost } from './host';
import './theme.css';

mountCampaign(vscodeHost());
