/**
 * The label reader's vocabulary: English, Russian, Spanish, Portuguese, German, Turkish, Japanese and
 * Chinese. Every pattern is matched against `plain` text.
 */

/** Lower case with Latin accents removed, so that `Önceki` and `ONCEKI` are one word. */
export const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, '')
    .normalize('NFC')
    .replaceAll('ı', 'i')
    .replaceAll('ё', 'е')
    .replace(/\s+/g, ' ')
    .trim();

/** `spaced` holds whole words, where `*` is any ending; `unspaced` may stand anywhere. */
function words(spaced: string, unspaced: string): RegExp {
  const letter = '[a-zа-я]';
  return new RegExp(
    `(?<!${letter})(?:${spaced.replaceAll('*', `${letter}*`)})(?!${letter})|${unspaced}`,
    'g',
  );
}

export const WORDS = {
  unhashed: words(
    'un-?hashed|unverschlusselt*|ungehasht*|нехеш*|sin hash|sem hash',
    '未哈希|未散列|未加密|ハッシュ化前|非ハッシュ化',
  ),
  counter: words(
    'nonce|nonces|нонс|(?:total|number of) (?:of )?(?:bets|rounds|games|plays)|(?:bets|rounds|games) (?:made|placed|played)|bet count*|' +
      '(?:количество|число|всего) ставок|ставок сделано|(?:total|numero) de ap(?:ue|o)stas|ap(?:ue|o)stas (?:realizadas|hechas|feitas|totales|totais)|' +
      '(?:gesamt|an)zahl (?:der )?(?:[a-z]+ ){0,4}wetten|wetten (?:insgesamt|mit)|gesamt(?:e )?wetten|toplam bahis*|bahis sayisi|yapilan bahis*',
    'ノンス|ナンス|ベット(?:の)?(?:総|合計|回)?数|(?:合計|総)ベット数?|(?:投注|下注)(?:总|總)?次?(?:数|數)|(?:总|總)(?:投注|下注)次?(?:数|數)?|随机数|隨機數|现时标志',
  ),
  server: words('server*|сервер*|servidor|sunucu*|house|casino', 'サーバー?|服务器|伺服器|服務器|服务端'),
  client: words(
    'client*|player|user|клиент*|игрока|kunden*|spieler*|jugador|jogador|istemci*|musteri|kullanici|oyuncu',
    'クライアント|客户端?|客戶端?|用戶端?|用户|玩家',
  ),
  seed: words('seed*|сид*|зерно|семя|semillas?|sementes?|tohum*|startwert', 'seed|シード値?|种子|種子'),
  hash: words(
    'hash*|gehasht*|sha-? ?(?:256|512)|commitment|commit|encrypted|хеш*|хэш*|захеш*|зашифрован*|cifrad[ao]|encriptad[ao]|criptografad[ao]|verschlusselt*|karma*|sifrel*',
    'hash|ハッシュ(?:化|値)?(?:済み?|された)?|哈希(?:值|化)?|散列(?:值|化)?|雜湊值?|加密',
  ),
  active: words(
    'active|current|in use|действующ*|активн*|текущ*|activ[ao]s?|actual*|ativ[ao]s?|atual|atuais|aktiv*|aktuell*|aktif|mevcut|gecerli|guncel|etkin',
    '現在|有効な?|アクティブな?|使用中|当前|當前|目前|活跃|活动|有效',
  ),
  next: words(
    'next|new|upcoming|следующ*|нов(?:ый|ая|ое|ого|ые)|siguientes?|proxim[ao]s?|nuev[ao]s?|nov[ao]s?|seguinte|nachst*|neue*|sonraki|siradaki|yeni',
    '次回|次の|新しい|新規|下一(?:个|個|组|組|轮)?|下个|下次|新',
  ),
  previous: words(
    'previous*|prev|last|old|past|prior|retired|history|предыдущ*|прошл*|стар(?:ый|ая|ое|ого|ые)|истори*|anterior*|previ[ao]s?|ultim[ao]s?|historial|historico|vorherig*|vorig*|letzt*|fruher*|alte[rs]?|verlauf|onceki|eski|gecmis*',
    '前回|以前|前の|過去|履歴|上一(?:个|個|组|組|轮)?|上个|上次|之前|先前|历史|歷史|旧|舊',
  ),
  revealed: words(
    'revealed|раскрыт*|revelad[ao]s?|aufgedeckt*|enthullt*|offengelegt*|aciklan*',
    '公開(?:済み?|された)|已(?:公开|公開|揭示|揭晓)',
  ),
  filler: words(
    'your|my|the|of|with|this|for|pair|made|placed|value|ваш*|с|этой|для|пар*|сделанн*|de|del|do|da|la|el|con|com|este|esta|o|tu|su|sua|seu|par|realizadas|feitas|hechas|' +
      'des|der|dem|mit|diesem|dein*|ihr*|paar*|bu|ile|cift*|yapilan|sayisi',
    'この|ペア|での|で|行われた|の|あなた|的|您|你|已|使用|此|该|对|對|配',
  ),
};

/** Words of a button or an instruction, which a label does not have. */
export const ACTION = words(
  'copy|copied|change|rotate|randomi[sz]e|regenerate|generate|reveal|verify|enter|is|are|will|was|копир*|скопир*|измен*|смен*|copiar|cambiar|rotar|alterar|trocar|mudar|girar|kopieren|andern|wechseln|rotieren|kopyala|degistir*|yenile',
  'コピー|変更|ローテーション|复制|複製|更改|更换|更換|轮换',
);

export const ROTATE = words(
  'change|rotate|rotation|(?:re)?randomi[sz]e|regenerate|reveal|new|save|update|set|измен*|смен*|обнов*|cambiar|rotar|alterar|trocar|mudar|girar|rotacionar|andern|wechseln|rotieren|degistir*|yenile|dondur',
  '変更|更新|ローテーション|更改|更换|更換|轮换',
);

export const CALCULATOR = words(
  'verif*|calcul*|checker|провер*|калькулятор|comprob*|uberpruf*|pruf*|rechner|dogrula*|hesapla*',
  '検証|計算|验证|驗證|计算',
);

/** The title of one bet's details, the player's own or another's. */
export const BET_TITLE = new RegExp(
  [
    '^(?:bet|round|ставка|apuesta|aposta|wette|bahis|ベット|投注)(?:$| ?(?:#|№|:|id\\b|\\d|by |of |de |von ))',
    "\\b(?:bet|round|game) (?:details?|info|result|look-?up)|['’]s bet|placed by|(?:other|another) player",
    '(?:детали|сведения о|информация о) ставк|ставка игрока|другого игрока',
    '(?:detalles?|detalhes) d[ea] (?:la )?ap(?:ue|o)sta|(?:otro jugador|outro jogador)',
    'wettdetails|anderen spieler|bahis (?:detay|ayrinti)|baska oyuncu',
    'ベット(?:の)?詳細|他のプレイヤー|(?:投注|下注)(?:详情|詳情)|其他玩家',
  ].join('|'),
);

export const has = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0;

/** A quick test on raw text, which every label passes and nearly all other text fails. */
export const MAY_HOLD_LABEL =
  /seed|hash|nonce|sha-? ?\d|commit|bets|bet count|rounds|games|plays|сид|зерно|семя|х[еэ]ш|нонс|ставок|semilla|semente|ap(?:ue|o)stas|wetten|startwert|tohum|bah[iİı]s|karma|シード|ハッシュ|[ノナ]ンス|ベット|[种種]子|哈希|散列|雜湊|[投下]注|随机数|隨機數|现时/i;
