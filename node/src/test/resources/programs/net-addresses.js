const { log } = console;
const net = require('net');
const tty = require('tty');

const addresses = ['1.2.3.4', '01.2.3.4', '256.0.0.0', '::', '::1%eth0', '1::2::3', '::ffff:1.2.3.4'];
log([...addresses, '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7', '1:2:3:4:5:6:7::', ':1', '', null].map(net.isIP).join());
net.setDefaultAutoSelectFamilyAttemptTimeout(1);
log(net.getDefaultAutoSelectFamilyAttemptTimeout(), net.getDefaultAutoSelectFamily());

const list = new net.BlockList();
list.addAddress('1.1.1.1');
list.addRange('10.0.0.1', '10.0.0.9');
list.addSubnet('2001:0db8:0::', 32, 'ipv6');
log(list.rules.sort(), ['1.1.1.1', '10.0.0.9', '10.0.0.10', 'x'].map((address) => list.check(address)));
log(list.check('2001:db8::5', 'ipv6'), list.check('::ffff:1.1.1.1', 'ipv6'));
log(net.SocketAddress.parse('[1:0::2]:81').toJSON(), net.SocketAddress.parse('nowhere'));

const socket = new net.Socket();
log(socket.pending, socket.readyState, socket.bytesRead, socket.address());
socket.on('error', (error) => log(error.code)).on('close', () => log('closed'));
socket.write('x');

const { getColorDepth, hasColors } = tty.WriteStream.prototype;
const environments = [{}, { TERM: 'xterm' }, { TERM: 'xterm-256color' }, { COLORTERM: 'truecolor' }];
log([...environments, { FORCE_COLOR: '2', NO_COLOR: '1' }, { CI: '', TERM: 'xterm' }].map((env) => getColorDepth(env)));
log(hasColors(256, { TERM: 'xterm' }), tty.isatty(1), tty.isatty(-1), process.stdout.isTTY);
