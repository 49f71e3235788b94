// Headers, FormData, Request and Response, and the URLs that fetch answers by itself.
'use strict';

async function attempt(action) {
  try {
    console.log(await action());
  } catch (error) {
    console.log(error.name, error.cause === undefined ? '' : 'with a cause');
  }
}

(async () => {
  const headers = new Headers([['B', ' 1 '], ['a', '2'], ['b', '3'], ['Set-Cookie', 'x']]);
  headers.append('set-cookie', 'y');
  console.log([...headers], headers.getSetCookie(), headers.get('none'), new Headers({ A: 1 }));

  const form = new FormData();
  form.append('a"\n', 'één\n');
  form.append('file', new Blob([Uint8Array.of(0, 255)], { type: 'x/y' }), 'é.bin');
  form.append('b', '1');
  form.append('b', '2');
  form.set('b', '3');
  const copy = await new Response(form).formData();
  const file = copy.get('file');
  console.log([...copy.keys()], copy.get('a"\r\n'), file.name, file.type, await file.bytes());
  console.log([...await new Response(new URLSearchParams('a=1&a=+')).formData()]);

  const request = new Request('http://a.test/b#c', { method: 'post', body: '\ufeff{"a":1}' });
  const twin = request.clone();
  const heir = new Request(request, { headers: { x: '1' } });
  console.log(twin, request.bodyUsed, await twin.json(), await heir.arrayBuffer(), heir.headers);

  const streamed = new Response(ReadableStream.from([Buffer.from('a'), Buffer.from('b')]));
  console.log(await streamed.clone().text(), await streamed.blob(), streamed.body.locked);
  console.log(Response.json({ a: 1 }, { status: 201 }), Response.redirect('http://a.test').status);

  const blobUrl = URL.createObjectURL(new Blob(['abcdef'], { type: 'a/b' }));
  const described = async (response) =>
    `${response.status} ${response.headers.get('content-type')} ${await response.text()}`;
  for (const action of [
    () => new Headers({ 'a b': 1 }),
    () => new Headers({ a: 'x\r\ny' }),
    () => Response.error().headers.set('a', '1'),
    () => new Request('/relative'),
    () => new Request('http://user:word@a.test'),
    () => new Request('http://a.test', { body: 'x' }),
    () => new Request('http://a.test', { method: 'PUT', body: new ReadableStream() }),
    () => new Response('', { status: 204 }),
    () => new Response('', { status: 99 }),
    () => twin.text(),
    () => new Response('x', { headers: { 'content-type': 'multipart/form-data; boundary=b' } })
      .formData(),
    () => fetch('data:,a%20b#c').then(described),
    () => fetch('data:text/X;a=b;base64,w6k').then(described),
    () => fetch('data:;base64,*'),
    () => fetch(blobUrl, { headers: { range: 'bytes=-2' } }).then(described),
    () => fetch('data:,a', { integrity: 'sha256-ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=' })
      .then(described),
    () => fetch('data:,b', { integrity: 'sha256-ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=' }),
    () => fetch('file:///'),
    () => fetch('data:,', { signal: AbortSignal.abort() }),
  ]) {
    await attempt(action);
  }
})();
