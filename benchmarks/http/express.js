// A JSON route of Express, with its default settings. It prints its port.
'use strict';

const app = require('express')();

app.get('/users/:id', (request, response) => {
  response.json({ id: Number(request.params.id), name: 'Ada', roles: ['admin', 'author'] });
});

const server = app.listen(0, '127.0.0.1', () => console.log(server.address().port));
